// The title screen: the game's name and the ways into it, down one side of a living town.
#pragma once

#include "game/protocol/files.h"

#include <QWidget>

#include <optional>

class QLabel;
class QPushButton;

namespace steading::desktop {

class TitleScreen : public QWidget {
    Q_OBJECT

public:
    /// It keeps to the size of the view.
    explicit TitleScreen(QWidget& view);

    /// Offers to continue it, and puts the keyboard on the likeliest choice.
    void setLastPlayed(const std::optional<protocol::SavedGame>& save);
    /// A line under the choices.
    void setRemark(const QString& text);

signals:
    void continueWanted();
    void newTownWanted();
    void scenariosWanted();
    void loadWanted();
    void achievementsWanted();
    void settingsWanted();
    void helpWanted();
    void quitWanted();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    QWidget* makeChoices();
    QPushButton* makeChoice(const char* objectName, const QString& name, void (TitleScreen::*wanted)());

    QWidget* m_choices = nullptr;
    QPushButton* m_continue = nullptr;
    QPushButton* m_newTown = nullptr;
    QLabel* m_lastPlayed;
    QLabel* m_remark;
};

} // namespace steading::desktop
