// The window's side of saving: the dialogs, autosaves with a thumbnail, asking before play is lost, and the offer of
// the last autosave after a crash. The files themselves are written by the game, off both threads.
#pragma once

#include "panels/models/panel.h"

#include <QImage>
#include <QLockFile>
#include <QObject>
#include <QTimer>

#include <filesystem>
#include <functional>

namespace steading::desktop {

class Saving : public QObject {
    Q_OBJECT

public:
    /// `picture` gives the view as it is now.
    Saving(QWidget& window, PanelContext& context, std::function<QImage()> picture);

    [[nodiscard]] static std::filesystem::path folder();

    /// To the file last saved to by name, or else as saveAs().
    void save();
    void saveAs();
    void quickSave();
    void quickLoad();
    void exportReplay();
    void browse();
    /// Replaces the running game, once its play is safe.
    void start(const protocol::StartOptions& options);

    /// Calls `proceed` at once if nothing would be lost. Otherwise asks, and calls it after saving or discarding.
    void whenSafe(std::function<void()> proceed);
    /// Does nothing unless the last window ended without closing.
    void offerRecovery();

    /// Minutes of wall time. 0 switches autosaves off.
    [[nodiscard]] static int autosaveMinutes();
    void setAutosaveMinutes(int minutes);
    /// A game that is only the backdrop of the title screen is never saved or asked about.
    void setPlaying(bool playing) { m_playing = playing; }

signals:
    /// Another game has been asked for. GameStarted or a Failure will follow.
    void starting();

private:
    void receive(const protocol::Message& message);
    void write(protocol::SaveSlot slot, const QString& file = {});
    void askForFile(const QString& title, protocol::SaveSlot slot);
    [[nodiscard]] bool hasUnsavedPlay() const;

    QWidget& m_window;
    PanelContext& m_context;
    std::function<QImage()> m_picture;
    std::function<void()> m_afterSave;
    QString m_namedFile;
    QTimer m_autosave;
    std::optional<Tick> m_autosavedAt;
    bool m_playing = true;
    bool m_crashed = false;
    QLockFile m_running; // Left behind only by a crash.
};

} // namespace steading::desktop
