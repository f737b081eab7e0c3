// The line over the build bar, about the tool in hand or the state of play.
#pragma once

#include "panels/dock/plate.h"

#include <QCoreApplication>

class QLabel;

namespace steading::desktop {

class KeyBindings;
class Tools;

class HintPlate : public Plate {
    Q_DECLARE_TR_FUNCTIONS(HintPlate)

public:
    HintPlate(PanelContext& context, Tools& tools, const KeyBindings& keys);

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
    const KeyBindings& m_keys;
    QLabel* m_text;
    QLabel* m_detail;
};

} // namespace steading::desktop
