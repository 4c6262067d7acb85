#pragma once

#include "emulator/core/key_script.h"
#include "lessons/engine/course/course.h"

namespace aula8 {

/// Start the program and run `frames` frames with these keys, and the machine shows what the check saw.
struct Replay {
    KeyScript keys;
    int frames = 0;
    std::optional<Area> spot; ///< Where to look, from the corner inside the border.
};

struct CheckResult {
    enum class Outcome { Passed, Failed, NotRun };

    QString id;
    LocalText title;
    Outcome outcome = Outcome::NotRun;
    LocalText failure; ///< What was expected and what happened.
    std::optional<Replay> replay;
    QString messageId; ///< The name of `failure` among the lesson's messages.
};

struct CheckReport {
    QList<CheckResult> results; ///< Every check of the lesson, in order. Those after a failure are not run.

    bool passed() const;
    /// Null if there is none.
    const CheckResult* firstFailure() const;
};

/// Plays a built program through the lesson's checks. Nothing when stopped. Throws Error for a fault of the lesson.
std::optional<CheckReport> runChecks(const LessonRef& lesson, const BuildResult& built, const MachineModel& model,
                                     const Setup& setup, const std::stop_token& stop = {});

} // namespace aula8
