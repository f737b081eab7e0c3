#include "app/desktop/hud/council/trial_table.h"

#include "panels/theme/controls.h"
#include "panels/words/council_words.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>

#include <algorithm>

namespace steading::desktop {
namespace {

using protocol::Fortunes;
using theme::Role;

struct TrialTable {
    Q_DECLARE_TR_FUNCTIONS(TrialTable)
};

struct Measure {
    QString name;
    int Fortunes::* figure = nullptr;
    bool lessIsBetter = false;
};

std::vector<Measure> measures()
{
    return {{TrialTable::tr("People"), &Fortunes::people},
            {TrialTable::tr("Untimely deaths"), &Fortunes::deaths, true},
            {TrialTable::tr("Food in store"), &Fortunes::food},
            {TrialTable::tr("Food at its lowest"), &Fortunes::leastFood},
            {TrialTable::tr("Worth of other goods"), &Fortunes::wealth},
            {TrialTable::tr("Happiness"), &Fortunes::happiness},
            {TrialTable::tr("Health"), &Fortunes::health},
            {TrialTable::tr("Renown"), &Fortunes::renown},
            {TrialTable::tr("Steps of standing"), &Fortunes::risen}};
}

/// A gap of a few percent may be only luck.
Tone standingAmong(const protocol::AnswerTrial& trial, const Measure& measure, int figure)
{
    int least = figure;
    int most = figure;
    for (const std::optional<Fortunes>& other : trial.after) {
        if (other) {
            least = std::min(least, *other.*measure.figure);
            most = std::max(most, *other.*measure.figure);
        }
    }
    if (most - least <= most / 25 || (figure != least && figure != most)) {
        return Tone::Plain;
    }
    return (figure == least) == measure.lessIsBetter ? Tone::Good : Tone::Bad;
}

} // namespace

void addTrialTable(QBoxLayout& column, const protocol::AnswerTrial& trial, std::size_t answer)
{
    const std::optional<Fortunes> after = answer < trial.after.size() ? trial.after[answer] : std::nullopt;
    if (!after) {
        return;
    }
    QLabel* heading = makeLabel(TrialTable::tr("%1 on, on average").arg(spanText(trial.months)), Role::Accent);
    heading->setFont(theme::font(theme::normalText - 1, QFont::DemiBold));
    column.addWidget(heading);
    for (const Measure& measure : measures()) {
        const int figure = *after.*measure.figure;
        const Tone tone = standingAmong(trial, measure, figure);
        QLabel* name = makeLabel(measure.name, Role::Muted);
        QLabel* value = makeLabel(countText(figure), theme::roleOf(tone));
        value->setToolTip(TrialTable::tr("Now: %1").arg(countText(trial.now.*measure.figure)));
        QLabel* mark = makeLabel(QChar(tone == Tone::Good  ? u'+'
                                       : tone == Tone::Bad ? u'−'
                                                           : u' '),
                                 theme::roleOf(tone));
        mark->setFixedWidth(8);
        for (QLabel* label : {name, value, mark}) {
            label->setFont(theme::numberFont(theme::smallText));
        }
        QHBoxLayout* row = makeRow({name, nullptr, value, mark});
        row->setContentsMargins({});
        column.addLayout(row);
    }
}

} // namespace steading::desktop
