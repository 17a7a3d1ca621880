#include "app/cli/command.h"
#include "app/cli/output/terminal.h"

#include <QCoreApplication>
#include <QStringList>

int main(int argc, char** argv) {
    std::vector<std::string> words;
    {
        // Qt gives the arguments as Unicode on every system. A command that draws starts an application of its own.
        const QCoreApplication application(argc, argv);
        for (const QString& word : QCoreApplication::arguments().mid(1)) {
            words.push_back(word.toStdString());
        }
    }
    navkiln::cli::prepareTerminal();
    return static_cast<int>(navkiln::cli::runCommandLine(std::move(words)));
}
