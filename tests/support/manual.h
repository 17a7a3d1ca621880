#pragma once

#include <QStringList>

namespace navkiln::test {

/// The paths of the pages in a folder.
QStringList pagesIn(const QString& folder);

/// The paths of the README and of the pages under docs/.
QStringList manualPages();

/// Each link of the pages that leads to no file, or to no heading there.
QStringList brokenLinks(const QStringList& pages);

/// The text of each fenced block of one language.
QStringList blocksOf(const QString& page, const QString& language);

/// The arguments of each `navkiln` command that a page gives a line of its own.
QStringList commandsOf(const QString& page);

} // namespace navkiln::test
