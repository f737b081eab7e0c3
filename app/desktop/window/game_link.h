// Joins the simulation's thread to the interface's. Whenever the worker has news, its newest frame and its messages are
// handed to the panels and announced, on the interface's thread.
#pragma once

#include "game/session/worker.h"
#include "panels/dock/panel.h"

#include <QObject>

#include <atomic>
#include <filesystem>

namespace steading::desktop {

class GameLink : public QObject {
    Q_OBJECT

public:
    GameLink(const play::WindowOptions& options, const std::filesystem::path& savesFolder);

    [[nodiscard]] PanelContext& context() { return m_context; }
    [[nodiscard]] session::Worker& worker() { return m_worker; }

private:
    void wake();
    void collect();

    std::atomic<bool> m_collecting = false; // Keeps a busy interface from being buried in wake-ups.
    session::Worker m_worker;
    PanelContext m_context;
};

} // namespace steading::desktop
