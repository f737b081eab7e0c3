#include "game/protocol/hud_report.h"
#include "panels/models/look/controls.h"
#include "panels/models/words/text.h"
#include "panels/models/words/words.h"
#include "panels/town/history_plot.h"
#include "panels/town/ledger_panel.h"

#include <QBoxLayout>
#include <QLabel>

namespace steading {
namespace {

class PeoplePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(PeoplePanel)

public:
    explicit PeoplePanel(PanelContext& context) : Panel(context, "people panel")
    {
        m_summary->setMargin(10);
        m_summary->setWordWrap(true);
        QVBoxLayout* column = makeColumn(this);
        column->addWidget(m_summary);
        column->addWidget(m_history, 1);
        column->addWidget(m_ages, 1);
    }

private:
    void watch(protocol::Watch& reports) const override
    {
        reports.town = true;
        reports.people = true;
        reports.statistics = true;
    }

    void present(const protocol::Frame& frame) override
    {
        if (frame.town && frame.town->people) {
            m_summary->setText(summaryOf(*frame.hud, *frame.town->people));
            m_ages->plot(*frame.town->people);
        }
        if (std::exchange(m_statistics, frame.statistics) != frame.statistics) {
            using Sample = protocol::StatisticsSample;
            m_history->plot(m_statistics.get(), [](const Sample& /*before*/, const Sample& now) {
                return std::vector{static_cast<double>(now.population), static_cast<double>(now.adults)};
            });
        }
    }

    void receive(const protocol::Message& message) override
    {
        if (m_history->receive(message)) {
            m_statistics.reset();
            refresh();
        }
    }

    static QString summaryOf(const protocol::HudReport& hud, const protocol::PeopleReport& people)
    {
        QStringList deaths;
        for (std::size_t cause = 0; cause < people.deaths.size(); ++cause) {
            if (people.deaths.at(cause) > 0) {
                deaths << tr("%1 of %2")
                              .arg(countText(people.deaths.at(cause)),
                                   inSentence(deathText(static_cast<DeathCause>(cause))));
            }
        }
        return tr("%n people: %1 of working age, %2 without a home, %3 ill.\nHealth %4%, happiness %5%.\n%6", nullptr,
                  static_cast<int>(hud.population))
            .arg(countText(hud.adults), countText(hud.homeless), countText(people.ill), countText(people.meanHealth),
                 countText(people.meanHappiness),
                 deaths.isEmpty() ? tr("Nobody has died.") : tr("Deaths: %1.").arg(deaths.join(tr(", "))));
    }

    QLabel* m_summary = makeLabel();
    HistoryPlot* m_history = new HistoryPlot(tr("People"), {tr("Everyone"), tr("Of working age")});
    AgePyramid* m_ages = new AgePyramid;
    std::shared_ptr<const protocol::StatisticsReport> m_statistics;
};

} // namespace

Panel* makePeoplePanel(PanelContext& context)
{
    return new PeoplePanel(context);
}

} // namespace steading
