#include "panels/profiler/measure_words.h"

#include "panels/profiler/figures.h"
#include "panels/profiler/phase_colour.h"
#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <QCoreApplication>

namespace steading {

using profile::Measure;

namespace {

struct MeasureWords {
    Q_DECLARE_TR_FUNCTIONS(MeasureWords)
};

} // namespace

QString measureText(const Measure& measure)
{
    switch (measure.kind) {
    case Measure::Kind::Whole:
        return MeasureWords::tr("All");
    case Measure::Kind::Processor:
        return MeasureWords::tr("Processor time");
    case Measure::Kind::GpuPhase:
        return MeasureWords::tr("GPU: %1").arg(phaseText(measure.name));
    case Measure::Kind::Allocations:
        return MeasureWords::tr("allocations");
    case Measure::Kind::Phase:
    case Measure::Kind::Counter:
        break;
    }
    return phaseText(measure.name);
}

QColor measureColour(const Measure& measure)
{
    return measure.name.empty() ? theme::colour(theme::Role::Accent) : phaseColour(measure.name);
}

QString valueText(const Measure& measure, double value)
{
    return measure.isTime() ? timeText(value) : amountText(value);
}

QString measureId(const Measure& measure)
{
    return QString::number(static_cast<int>(measure.kind)) + toQString(measure.name);
}

Measure measureOf(const QString& id)
{
    return {static_cast<Measure::Kind>(id.left(1).toInt()), id.mid(1).toStdString()};
}

} // namespace steading
