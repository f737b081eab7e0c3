#include "app/desktop/hud/notices/forecast_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

namespace steading::desktop {
namespace {

struct ForecastWords {
    Q_DECLARE_TR_FUNCTIONS(ForecastWords)
};

QString deathsAhead(DeathCause cause, int count)
{
    switch (cause) {
    case DeathCause::Starvation:
        return ForecastWords::tr("%n people starve, the first %1.", nullptr, count);
    case DeathCause::Cold:
        return ForecastWords::tr("%n people freeze, the first %1.", nullptr, count);
    case DeathCause::Drowning:
        return ForecastWords::tr("%n people drown, the first %1.", nullptr, count);
    case DeathCause::Illness:
    case DeathCause::OldAge:
        break;
    }
    return ForecastWords::tr("%n people die of illness, the first %1.", nullptr, count);
}

QString troubleAhead(const Event& warning)
{
    switch (warning.kind) {
    case EventKind::Died:
        return deathsAhead(warning.cause, warning.amount);
    case EventKind::FuelLow:
        return ForecastWords::tr("Firewood runs low %1.");
    case EventKind::Collapsed:
        return ForecastWords::tr("%n buildings fall in for want of mending, the first %1.", nullptr, warning.amount);
    case EventKind::Destroyed:
        return ForecastWords::tr("%n buildings are destroyed, the first %1.", nullptr, warning.amount);
    case EventKind::Fell:
        return ForecastWords::tr("%n households lose their standing, the first %1.", nullptr, warning.amount);
    case EventKind::Departed:
        return ForecastWords::tr("%n households leave the valley, the first %1.", nullptr, warning.amount);
    case EventKind::RankLost:
        return ForecastWords::tr("The town loses its rank %1.");
    default:
        return ForecastWords::tr("Food runs low %1.");
    }
}

} // namespace

QString warningText(const Event& warning, const protocol::Catalogue& catalogue)
{
    const QString text = troubleAhead(warning).arg(inMonthText(warning.tick));
    return warning.hardship ? ForecastWords::tr("%1: %2").arg(nameText(catalogue[warning.hardship].name), text) : text;
}

} // namespace steading::desktop
