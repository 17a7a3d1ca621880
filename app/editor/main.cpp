#include "app/editor/document/latest_job.h"
#include "app/editor/window/main_window.h"
#include "app/editor/workspace/recovery_offer.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Navkiln");
    QApplication::setApplicationVersion(NAVKILN_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("A level editor with navigation baking.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("LEVEL", "Level files to open.", "[LEVEL...]");
    parser.process(application);

    int status = 0;
    {
        navkiln::MainWindow window;
        window.show();
        navkiln::offerRecovery(window.workspace());
        for (const QString& path : parser.positionalArguments()) {
            window.files().open(path);
        }
        status = QApplication::exec();
    }
    navkiln::LatestJob::waitForAll();
    return status;
}
