// What holds one good back, in words, with a jump to each building that is concerned.
#pragma once

#include "game/protocol/reports/chains.h"

#include <QCoreApplication>
#include <QWidget>

#include <array>
#include <functional>

class QLabel;
class QToolButton;

namespace steading {

/// The store whose setting or room is at fault, or else the workplace. It may be none.
[[nodiscard]] protocol::Landmark placeAtFault(const protocol::Bottleneck& fault);

class BottleneckBox : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BottleneckBox)

public:
    using OnJump = std::function<void(const protocol::Bottleneck&, const protocol::Landmark&)>;

    BottleneckBox(const OnJump& onJump, std::function<void(GoodKind)> onChoose);

    /// With no good, it tells of the town's worst.
    void present(const protocol::ChainsReport& report, const protocol::Catalogue& catalogue, GoodKind good);

private:
    void presentJumps(const protocol::Bottleneck* fault, const protocol::Catalogue& catalogue);
    void presentNext(const protocol::ChainsReport& report, GoodKind good);

    QLabel* m_title;
    QLabel* m_text;
    QToolButton* m_next;
    std::array<QToolButton*, 2> m_jumps{};
    std::array<protocol::Landmark, 2> m_places;
    protocol::Bottleneck m_fault;
    GoodKind m_nextGood;
};

} // namespace steading
