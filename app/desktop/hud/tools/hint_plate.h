// The lines over the build bar, about the tool in hand or the state of play.
#pragma once

#include "app/desktop/hud/tools/tool_hints.h"
#include "panels/dock/plate.h"

#include <QCoreApplication>

#include <array>
#include <vector>

class QLabel;

namespace steading::desktop {

class KeyBindings;
class Tools;

class HintPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(HintPlate)

public:
    HintPlate(PanelContext& context, Tools& tools, const KeyBindings& keys);

    /// At the foot of the room, and wrapped to go between the plates there. With too little space it lies over them.
    void placeIn(const QRect& room, std::vector<const QWidget*> neighbours);

private:
    void present(const protocol::Frame& frame) override;
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] QRect freeStrip() const;
    [[nodiscard]] std::array<QLabel*, 4> lines() const { return {m_text, m_outcome, m_warning, m_detail}; }
    void fit();
    [[nodiscard]] static Hint playHint(const protocol::PlayReport& play);

    Tools& m_tools;
    const KeyBindings& m_keys;
    QLabel* m_text;
    QLabel* m_outcome;
    QLabel* m_warning;
    QLabel* m_detail;
    QRect m_room;
    std::vector<const QWidget*> m_neighbours;
};

} // namespace steading::desktop
