// What covers the view when there is no game to play: the loading screen, and the title screen over a living town.
#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace steading::desktop {

class Cover : public QWidget {
    Q_OBJECT

public:
    /// It keeps to the size of the view.
    explicit Cover(QWidget& view);

    void showLoading();
    /// `lastTown` describes the newest save, and is empty if there is none.
    void showTitle(const QString& lastTown);
    /// Why the last attempt to start a game came to nothing.
    void setTrouble(const QString& text);

signals:
    void continueWanted();
    void newTownWanted();
    void loadWanted();
    void settingsWanted();
    void quitWanted();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    QPushButton* addChoice(const QString& name, void (Cover::*wanted)());

    QWidget* m_choices;
    QPushButton* m_continue;
    QPushButton* m_newTown;
    QProgressBar* m_busy;
    QLabel* m_note;
};

} // namespace steading::desktop
