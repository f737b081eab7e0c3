// What the player is told over the view: passing notices that jump to their place, and a line about the tool in hand
// or the state of play.
#pragma once

#include "panels/models/plate.h"

#include <QCoreApplication>

class QLabel;
class QVBoxLayout;

namespace steading::desktop {

class Tools;

/// Notices of one kind replace each other and count up, so a large town does not bury the screen.
class Notices : public Panel {
    Q_DECLARE_TR_FUNCTIONS(Notices)

public:
    explicit Notices(PanelContext& context);

    void setMostShown(int count);

private:
    class Notice;

    void present(const protocol::Frame& frame) override;
    void receive(const protocol::Message& message) override;
    void announce(const Event& event);
    Notice& add(const QString& kind, const QIcon& icon, const QString& text, Tone tone);
    void askAboutNewcomers(int waiting);
    void trim();

    QVBoxLayout* m_column;
    int m_mostShown = 5;
};

class HintPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(HintPlate)

public:
    HintPlate(PanelContext& context, Tools& tools);

private:
    struct Hint {
        QString text;
        QString detail;
        Tone tone = Tone::Plain;
    };

    void present(const protocol::Frame& frame) override;
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] Hint toolHint(const protocol::Frame& frame) const;
    [[nodiscard]] static Hint playHint(const protocol::PlayReport& play);

    Tools& m_tools;
    QLabel* m_text;
    QLabel* m_detail;
};

} // namespace steading::desktop
