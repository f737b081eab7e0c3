// Waiting for a condition, in place of Qt's QTRY macros, which give up too soon and set off -Wconversion in Qt 6.8.
#pragma once

#include <QTest>

#include <functional>

namespace steading {

/// Handles events until it holds. Generous, so that a loaded machine only makes a test slow.
[[nodiscard]] inline bool eventually(const std::function<bool()>& holds)
{
    constexpr int twoMinutes = 120'000;
    return QTest::qWaitFor(holds, twoMinutes);
}

} // namespace steading
