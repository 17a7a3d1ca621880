#include "app/editor/style/preferences.h"

#include "app/editor/document/home_folder.h"

namespace navkiln {

QSettings preferences() {
    return {homeFolder(QStandardPaths::AppConfigLocation).filePath("editor.ini"), QSettings::IniFormat};
}

Theme rememberedTheme() {
    return parseName<Theme>(preferences().value("theme").toString().toStdString()).value_or(Theme::Dark);
}

void rememberTheme(Theme theme) {
    preferences().setValue("theme", QString::fromStdString(nameOf(theme)));
}

QStringList recentFiles() {
    return preferences().value("recent").toStringList();
}

void rememberRecentFiles(const QStringList& paths) {
    constexpr int mostRecentFiles = 10;
    preferences().setValue("recent", paths.mid(0, mostRecentFiles));
}

} // namespace navkiln
