#include "game/session/journal_keeper.h"

#include "game/play/files/saves_folder.h"
#include "game/profile/recorder.h"

namespace steading::session {

using namespace std::chrono_literals;

namespace {

std::uint32_t populationOf(const history::History& history)
{
    return static_cast<std::uint32_t>(history.world().state.citizens.size());
}

} // namespace

JournalKeeper::~JournalKeeper()
{
    discard();
}

void JournalKeeper::startAfresh(history::History& history)
{
    discard();
    m_failed = false;
    auto writer = history::JournalWriter::create(play::newJournalFolder(m_savesFolder));
    reportUnless(static_cast<bool>(writer));
    if (!writer)
        return;
    m_writer = std::move(*writer);
    m_noted = history.place();
    m_synced = 0;
    history.setOrderListener([this, &history](const history::Waypoint& at, const std::optional<history::Order>& order) {
        reportUnless(m_writer->noteOrder(at, order, populationOf(history)));
    });
    renewBase(history);
}

void JournalKeeper::update(const history::History& history, bool atRest)
{
    if (!m_writer)
        return;
    if (m_base.valid() && m_base.wait_for(0s) == std::future_status::ready)
        reportUnless(static_cast<bool>(m_base.get()));
    const Clock::time_point now = Clock::now();
    if ((atRest || now >= m_progressDue) && std::exchange(m_noted, history.place()) != history.place()) {
        reportUnless(m_writer->noteProgress(m_noted, populationOf(history)));
        m_progressDue = now + 1s;
    }
    if (now >= m_baseDue && !m_base.valid())
        renewBase(history);
    sync();
}

/// Only one sync runs at a time, so that they do not pile up on a slow disk.
void JournalKeeper::sync()
{
    if (m_syncing.valid() && m_syncing.wait_for(0s) == std::future_status::ready)
        reportUnless(m_syncing.get());
    if (m_syncing.valid() || std::exchange(m_synced, m_writer->entries()) == m_writer->entries())
        return;
    m_syncing = std::async(std::launch::async, [writer = &*m_writer] { return writer->sync(); });
}

void JournalKeeper::renewBase(const history::History& history)
{
    m_baseDue = Clock::now() + 2min;
    m_base = std::async(std::launch::async, [file = history.toFile(history::Extent::AllBranches),
                                             path = m_writer->nextBase(), recording = profile::currentRecording()] {
        const profile::BackgroundTask task(recording, "journal");
        return history::writeJournalBase(path, file);
    });
}

void JournalKeeper::reportUnless(bool written)
{
    if (!written && !std::exchange(m_failed, true))
        m_notifications->post(protocol::Failure{
            Message{"%1: cannot write the journal, so a crash would lose the play since the last save",
                    m_savesFolder.string()}});
}

void JournalKeeper::discard()
{
    // Dropping a future waits for its thread.
    m_base = {};
    m_syncing = {};
    if (std::error_code ignored; m_writer)
        std::filesystem::remove_all(m_writer->folder(), ignored);
    m_writer.reset();
}

} // namespace steading::session
