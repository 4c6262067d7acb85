#include "compilers/process/process.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace aula8 {
namespace {

/// Runs in the child, between fork and exec. Its own session lets one signal reach all its descendants.
void restrainChild(const ProcessLimits& limits) {
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const auto limit = [](auto resource, qint64 most) {
        const rlimit both{static_cast<rlim_t>(most), static_cast<rlim_t>(most)};
        setrlimit(resource, &both);
    };
    limit(RLIMIT_AS, limits.memory);
    limit(RLIMIT_FSIZE, limits.fileSize);
    limit(RLIMIT_CORE, 0);
    // A last resort, for a grandchild that spins on after the IDE was killed.
    limit(RLIMIT_CPU, 2 * std::chrono::ceil<std::chrono::seconds>(limits.time).count());
}

QProcessEnvironment environmentOf(const ProcessCall& call) {
    QProcessEnvironment environment;
    environment.insert("PATH", "/usr/bin:/bin");
    environment.insert("LC_ALL", "C.UTF-8");
    for (auto variable = call.environment.begin(); variable != call.environment.end(); ++variable)
        environment.insert(variable.key(), variable.value());
    return environment;
}

ProcessResult::Ending watch(QProcess& process, const ProcessLimits& limits, QByteArray& output) {
    using Ending = ProcessResult::Ending;
    const QDeadlineTimer deadline(limits.time);
    while (true) {
        // Once the program has closed its output, only its end is left to wait for.
        if (!process.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
            process.waitForFinished(static_cast<int>(deadline.remainingTime()));
        output += process.readAll();
        if (output.size() > limits.output) {
            output.truncate(limits.output);
            return Ending::Flooded;
        }
        // Shells and bubblewrap report a child's death by signal as 128 and its number.
        if (process.state() == QProcess::NotRunning)
            return process.exitStatus() == QProcess::CrashExit || (process.exitCode() > 128 && process.exitCode() < 160)
                       ? Ending::Crashed
                       : Ending::Exited;
        if (deadline.hasExpired())
            return Ending::TimedOut;
    }
}

ProcessResult runDirectly(const ProcessCall& call, const std::stop_token& stop) {
    QElapsedTimer clock;
    clock.start();
    QProcess process;
    process.setWorkingDirectory(call.folder);
    process.setProcessEnvironment(environmentOf(call));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setChildProcessModifier([&call] { restrainChild(call.limits); });
    process.start(call.program, call.arguments);

    ProcessResult result;
    if (!process.waitForStarted()) {
        result.output = process.errorString().toUtf8();
        return result;
    }
    const auto killAll = [group = static_cast<pid_t>(process.processId())] { kill(-group, SIGKILL); };
    {
        const std::stop_callback onStop(stop, killAll);
        result.ending = watch(process, call.limits, result.output);
    }
    killAll();
    process.waitForFinished();
    if (stop.stop_requested())
        result.ending = ProcessResult::Ending::Cancelled;
    result.exitCode = process.exitCode();
    result.milliseconds = static_cast<int>(clock.elapsed());
    return result;
}

const QString& bubblewrap() {
    static const QString path = QStandardPaths::findExecutable("bwrap");
    return path;
}

ProcessCall confined(ProcessCall call) {
    QStringList options{"--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--tmpfs", "/tmp"};
    options << "--dev-bind" << "/dev/null" << "/dev/null";
    for (const QString path : {"/usr/bin", "/usr/lib", "/usr/lib64", "/bin", "/lib", "/lib64"}) {
        if (const QFileInfo folder(path); folder.isSymLink())
            options << "--symlink" << folder.symLinkTarget() << path;
        else if (folder.exists())
            options << "--ro-bind" << path << path;
    }
    for (const QString& path : call.readable)
        options << "--ro-bind-try" << path << path;
    options << "--bind" << call.folder << "/build" << "--chdir" << "/build" << "--remount-ro" << "/" << "--";
    call.arguments = options << call.program << call.arguments;
    call.program = bubblewrap();
    return call;
}

QString tryConfinement() {
    if (bubblewrap().isEmpty())
        return QCoreApplication::translate("Process",
                                           "bubblewrap is missing. Install it with: sudo apt install bubblewrap");
    const ProcessResult result = runDirectly(confined({"/bin/true", {}, QDir::tempPath()}), {});
    if (result.ending == ProcessResult::Ending::Exited && result.exitCode == 0)
        return {};
    return QCoreApplication::translate("Process", "bubblewrap does not work here: %1")
        .arg(QString::fromUtf8(result.output).simplified());
}

} // namespace

const QString& confinementProblem() {
    static const QString problem = tryConfinement();
    return problem;
}

ProcessResult runProcess(const ProcessCall& call, const std::stop_token& stop) {
    return runDirectly(confinementProblem().isEmpty() ? confined(call) : call, stop);
}

} // namespace aula8
