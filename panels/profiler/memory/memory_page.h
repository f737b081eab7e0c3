// What the process holds, line by line. The system is asked only while this is shown, and off the window's thread.
#pragma once

#include "game/base/result.h"
#include "game/platform/process_memory.h"

#include <QTimer>
#include <QWidget>

#include <optional>

namespace steading {

class FigureTable;
class Panel;
class ProfilerState;

class MemoryPage : public QWidget {
    Q_OBJECT

public:
    MemoryPage(const Panel& panel, const ProfilerState& profiler);

    void redraw();

private:
    void readProcess();

    const Panel& m_panel;
    const ProfilerState& m_profiler;
    FigureTable* m_table;
    std::optional<Result<ProcessMemory>> m_process;
    QTimer m_nextReading;
    bool m_reading = false;
};

} // namespace steading
