#include "app/debugger/capture.h"

#include "app/media/gif_writer.h"
#include "app/media/png.h"
#include "app/window/dialogs/questions.h"
#include "compilers/support/error.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QProgressDialog>

namespace aula8 {

void savePicture(const MachineController& controller, const QString& path) {
    writeScreenshot(path, controller.view().picture, controller.description()->video);
}

void saveAnimation(MachineController& controller, const QString& path, QWidget* parent) {
    const MachineDescription& machine = *controller.description();
    const int last = controller.view().frame;
    const int first =
        std::max(controller.view().firstFrame + 1, last + 1 - qRound(animationSeconds * machine.framesPerSecond));
    if (first > last)
        throw Error(QCoreApplication::translate("Capture", "Nothing is recorded before this frame."));

    auto* progress = new QProgressDialog(QCoreApplication::translate("Capture", "Saving the animation…"),
                                         QCoreApplication::translate("Capture", "Cancel"), 0, 0, parent);
    progress->setMinimumDuration(300);
    auto* watcher = new QFutureWatcher<void>(progress);
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, progress, &QProgressDialog::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, progress, &QProgressDialog::setValue);
    QObject::connect(progress, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);

    const auto gif = std::make_shared<GifWriter>(machine.video, machine.framesPerSecond);
    QObject::connect(watcher, &QFutureWatcherBase::finished, progress, [=] {
        try {
            watcher->waitForFinished();
            if (!watcher->isCanceled())
                writeFile(path, gif->finish());
        } catch (const std::exception& exception) {
            showProblem(parent, explain(exception));
        }
        progress->deleteLater();
    });
    watcher->setFuture(controller.render(first, last, [gif](ByteView picture) { gif->add(picture); }));
}

} // namespace aula8
