// A scenario's aims, a line each: whether it is met, what it is, and the figure against its mark.
#pragma once

#include "game/protocol/goals.h"

#include <QCoreApplication>
#include <QWidget>

class QGridLayout;

namespace steading::desktop {

class AimList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AimList)

public:
    AimList();

    void setAims(const std::vector<protocol::AimRow>& aims);

private:
    void addLine(int line, const protocol::AimRow& aim);

    QGridLayout* m_grid;
    std::vector<protocol::AimRow> m_aims;
};

} // namespace steading::desktop
