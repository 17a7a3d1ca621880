#pragma once

#include <QObject>
#include <QString>
#include <QTest>

#include <functional>
#include <memory>

namespace navkiln::test {

/// Adds a suite to the test program, under the name of its source file. Returns true.
bool registerSuite(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make);

/// The path of a program that was built beside the tests, such as "navkiln".
QString builtProgram(const QString& name);

} // namespace navkiln::test

#define NAVKILN_TEST_SUITE(Class)                                                                                      \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        navkiln::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
