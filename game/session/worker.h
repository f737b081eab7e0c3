// Runs a Session on a thread of its own, sixty updates a second. Requests go in by queue; frames
// come out and the newest wins; messages have their own queue, so a dropped frame loses none.
// An exception on the thread is answered by a rescue of the town, and by Rescued.
#pragma once

#include "game/play/options.h"
#include "game/protocol/frame.h"
#include "game/protocol/notification.h"
#include "game/protocol/request.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

namespace steading::profile {
class Recording;
}

namespace steading::session {

class Worker {
public:
    /// Returns at once. The game of the options is founded or loaded on the thread, and announced
    /// by GameStarted; if that fails, Quit follows and finish() tells why. Quick saves and autosaves
    /// go to `savesFolder`. `onOutput` is called, on any thread but the caller's, after a new frame or message.
    Worker(const play::WindowOptions& options, std::filesystem::path savesFolder, std::function<void()> onOutput = {});
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    Worker(Worker&&) = delete;
    Worker& operator=(Worker&&) = delete;

    /// Its answer or failure carries `id`.
    void send(protocol::Request request, protocol::RequestId id = protocol::RequestId::None);

    /// Null until the first game has started. A paused game that is asked nothing makes no frames.
    std::shared_ptr<const protocol::Frame> newestFrame() const;

    /// The frame of the update that posted a message is always there by then.
    std::vector<protocol::Envelope> takeMessages();

    /// Every thread of the program records here. Never null.
    const std::shared_ptr<profile::Recording>& recording() const;

    /// Handles the requests already sent, stops the thread, waits for saves, and writes the files of
    /// --save and --record. Prints the --json summary and any failure, and gives the exit status.
    play::ExitStatus finish();

private:
    class Thread;
    std::unique_ptr<Thread> m_thread;
};

} // namespace steading::session
