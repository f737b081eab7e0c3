#include "panels/profiler/figures.h"

#include "panels/words/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace steading {
namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

QString threeFigures(double value)
{
    constexpr int mostDecimals = 9;
    int decimals = 0;
    while (decimals < mostDecimals && std::abs(value) < 99.95 / std::pow(10, decimals)) {
        ++decimals;
    }
    return QLocale().toString(value, 'f', decimals);
}

} // namespace

QString timeText(double microseconds)
{
    if (microseconds == 0) {
        return QLocale().toString(0);
    }
    if (std::abs(microseconds) < 0.9995) {
        return Figures::tr("%1 ns").arg(threeFigures(microseconds * 1e3));
    }
    if (std::abs(microseconds) < 999.5) {
        return Figures::tr("%1 µs").arg(threeFigures(microseconds));
    }
    return std::abs(microseconds) < 999'500 ? Figures::tr("%1 ms").arg(threeFigures(microseconds / 1e3))
                                            : Figures::tr("%1 s").arg(threeFigures(microseconds / 1e6));
}

QString shareText(double share)
{
    return Figures::tr("%1 %").arg(QLocale().toString(share * 100, 'f', std::abs(share) < 0.9995 ? 1 : 0));
}

QString amountText(double amount)
{
    return std::abs(amount) >= 100 || amount == std::round(amount) ? countText(std::llround(amount))
                                                                   : threeFigures(amount);
}

QString iterationText(profile::IterationKind kind, const profile::Iteration& iteration)
{
    return kind == profile::IterationKind::Task
               ? kindText(kind)
               : Figures::tr("%1 at tick %2").arg(kindText(kind), countText(iteration.moment.firstTick));
}

QString kindText(profile::IterationKind kind)
{
    if (kind == profile::IterationKind::Task) {
        return Figures::tr("Task");
    }
    return kind == profile::IterationKind::Update ? Figures::tr("Update") : Figures::tr("Frame");
}

} // namespace steading
