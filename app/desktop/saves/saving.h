// The window's side of saving: the dialogs, autosaves with a thumbnail, asking before play is lost, and the offer of
// the last autosave after a crash. The files themselves are written by the game, off both threads.
#pragma once

#include "panels/dock/panel.h"

#include <QImage>
#include <QObject>
#include <QTimer>

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace steading::desktop {

class ScreenFlow;

class Saving : public QObject {
    Q_OBJECT

public:
    /// `picture` gives the view as it is now.
    Saving(QWidget& window, PanelContext& context, ScreenFlow& screens, std::function<QImage()> picture);

    [[nodiscard]] static std::filesystem::path folder();
    /// The newest save that can be read.
    [[nodiscard]] static std::optional<protocol::SavedGame> lastPlayed();

    /// To the file last saved to by name, unless another town has come to be there, or else as saveAs().
    void save();
    void saveAs();
    void quickSave();
    void quickLoad();
    void exportReplay();

    /// Calls `proceed` at once if nothing would be lost. Otherwise asks, and calls it after saving or discarding.
    void whenSafe(std::function<void()> proceed);
    /// Offers the newest play in the folders of windows that ended without closing, if there is any.
    void offerRecovery(const std::vector<std::filesystem::path>& folders);

    /// Minutes of wall time. 0 switches autosaves off.
    [[nodiscard]] static int autosaveMinutes();
    void setAutosaveMinutes(int minutes);

private:
    /// Is called once the file has been written, and not if the save fails or its dialog is cancelled.
    using AfterSave = std::function<void()>;

    void receive(const protocol::Notification& message);
    void saveThen(const AfterSave& afterSave);
    void write(protocol::SaveSlot slot, const QString& file = {}, const AfterSave& afterSave = {});
    void announce(const protocol::GameSaved& saved);
    void askForFile(protocol::SaveSlot slot, const AfterSave& afterSave = {});
    [[nodiscard]] QString suggestFile(const QString& name) const;
    /// Also if it cannot be told what the file holds.
    [[nodiscard]] bool holdsSomethingElse(const QString& file) const;
    [[nodiscard]] QString questionAbout(const QString& file) const;
    [[nodiscard]] bool hasUnsavedPlay() const;

    QWidget& m_window;
    PanelContext& m_context;
    ScreenFlow& m_screens;
    std::function<QImage()> m_picture;
    PendingRequest m_namedSave;
    PendingRequest m_saveBeforeLeaving; ///< Kept apart, so that another save does not end the wait for it.
    protocol::GameStarted m_game;
    QString m_namedFile;
    QTimer m_autosave;
    std::optional<Tick> m_autosavedAt;
};

} // namespace steading::desktop
