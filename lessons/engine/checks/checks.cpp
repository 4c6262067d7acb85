#include "lessons/engine/checks/checks.h"

#include "compilers/support/error.h"
#include "lessons/engine/checks/lua_api.h"
#include "lessons/engine/course/course_folder.h"

#include <QRegularExpression>

namespace aula8 {
namespace {

class Checker {
    Q_DECLARE_TR_FUNCTIONS(Checker)

public:
    Checker(const LessonRef& lesson, Game& game, const std::stop_token& stop)
        : m_lesson(lesson), m_script(requireFileOfCourse(lesson, "checks.lua")), m_game(game), m_sandbox(game, stop) {
        m_sandbox.run(luaapi::openGame);
        m_sandbox.run(luaapi::openPictures);
        m_sandbox.runFile(":/builtin/game.lua");
        if (const auto helpers = fileOfCourse(lesson, "../helpers.lua"))
            m_sandbox.runFile(*helpers);
        m_sandbox.runFile(m_script);
    }

    void run(CheckResult& result) {
        m_game.restart();
        try {
            call(result.id);
            result.outcome = CheckResult::Outcome::Passed;
        } catch (const CheckFailure& failure) {
            const int frames = failure.frames.value_or(m_game.frame());
            result.outcome = CheckResult::Outcome::Failed;
            result.messageId = failure.messageId;
            result.failure = describe(failure, frames);
            result.replay = Replay{m_game.keys(), frames, failure.spot};
        }
    }

private:
    Error fault(const QString& text) const { return Error(m_script + ": " + text); }

    void call(const QString& id) {
        const QByteArray name = id.toUtf8();
        bool isDefined = false;
        m_sandbox.run([&](lua_State* lua) {
            isDefined = lua_getglobal(lua, "checks") == LUA_TTABLE && lua_getfield(lua, -1, name) == LUA_TFUNCTION;
            if (isDefined) {
                luaapi::pushGame(lua);
                lua_call(lua, 1, 0);
            }
        });
        if (!isDefined)
            throw fault(tr("There is no function checks.%1.").arg(id));
    }

    LocalText describe(const CheckFailure& failure, int frames) const {
        static const QRegularExpression placeholder(R"(\{(\w+)\})");
        if (!m_lesson->messages.contains(failure.messageId))
            throw fault(tr("The lesson has no message called \"%1\".").arg(failure.messageId));
        QMap<QString, QString> values = failure.values;
        values["frame"] = QString::number(frames);

        LocalText message = m_lesson->messages[failure.messageId];
        for (QString& text : message.byLanguage) {
            qsizetype from = 0;
            for (auto match = placeholder.match(text); match.hasMatch(); match = placeholder.match(text, from)) {
                const QString name = match.captured(1);
                if (!values.contains(name))
                    throw fault(tr("The message \"%1\" needs a value called \"%2\".").arg(failure.messageId, name));
                from = match.capturedStart() + values[name].size();
                text.replace(match.capturedStart(), match.capturedLength(), values[name]);
            }
        }
        return message;
    }

    LessonRef m_lesson;
    QString m_script;
    Game& m_game;
    Sandbox m_sandbox;
};

} // namespace

bool CheckReport::passed() const {
    return !results.isEmpty() &&
           std::ranges::count(results, CheckResult::Outcome::Passed, &CheckResult::outcome) == results.size();
}

const CheckResult* CheckReport::firstFailure() const {
    const auto failure = std::ranges::find(results, CheckResult::Outcome::Failed, &CheckResult::outcome);
    return failure == results.end() ? nullptr : &*failure;
}

std::optional<CheckReport> runChecks(const LessonRef& lesson, const BuildResult& built, const MachineModel& model,
                                     const Setup& setup, const std::stop_token& stop) {
    try {
        Game game(built, model, setup, stop);
        Checker checker(lesson, game, stop);
        CheckReport report;
        for (const CheckTitle& check : lesson->checks) {
            CheckResult result;
            result.id = check.id;
            result.title = check.title;
            if (!report.firstFailure())
                checker.run(result);
            report.results << result;
        }
        return report;
    } catch (const ChecksStopped&) {
        return std::nullopt;
    } catch (const CheckFailure&) {
        throw Error(lesson->folder + "/checks.lua: " + Checker::tr("The game was played outside a check."));
    }
}

} // namespace aula8
