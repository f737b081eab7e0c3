// A test program holds many suites, and runs one of them each time: `game_tests history_test [Qt Test's arguments]`.
// A suite is the one Qt Test class of a file NAME_test.cpp. Files are compiled in batches, so each keeps its names in a
// namespace called NAME_test.
#pragma once

#include <memory>
#include <string_view>

class QObject;

namespace steading {

using MakeSuite = std::unique_ptr<QObject> (*)();

/// Under the name of its file. Use STEADING_SUITE.
bool addSuite(std::string_view file, MakeSuite make);

/// Runs the suite that the first argument names, and gives the exit status. The application must have been made.
int runSuite();

} // namespace steading

#define STEADING_SUITE(Class)                                                                                          \
    const bool added = ::steading::addSuite(__FILE__, [] { return std::unique_ptr<QObject>(new (Class)); })
