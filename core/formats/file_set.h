#pragma once

#include <QStringList>

#include <map>
#include <string>

namespace navkiln {

/// Changes to several files that make sense only together.
struct FileChanges {
    std::map<QString, std::string> texts; ///< By absolute path.
    QStringList removed;
};

/// Where the changes that belong to a file are kept until all are made.
QString journalOf(const QString& path);

/// Writes all the changes to the journal first, so that finishChanges() can complete them if the program is killed.
/// Throws FileError.
void changeTogether(const QString& journal, const FileChanges& changes);
/// Returns false when there is no journal. Throws FileError, and changes nothing if one of the files was edited since.
bool finishChanges(const QString& journal);

} // namespace navkiln
