// The population over the years, its ages, and how well its needs are met.
#include "game/protocol/hud_report.h"
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/town/history_plot.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>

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
        auto* pages = new QTabWidget;
        pages->setObjectName(QStringLiteral("peoplePages"));
        pages->setDocumentMode(true);
        pages->addTab(m_ages, tr("Ages"));
        pages->addTab(m_needs, tr("Needs"));
        m_needs->setObjectName(QStringLiteral("needs"));
        column->addWidget(pages, 1);
    }

private:
    void subscribe(protocol::Subscriptions& reports) const override
    {
        reports.add<protocol::PeopleReport>();
        reports.add<protocol::StatisticsReport>();
    }

    void present(const protocol::Frame& frame) override
    {
        if (const auto people = frame.reports.find<protocol::PeopleReport>()) {
            m_summary->setText(summaryOf(*frame.hud, *people));
            m_ages->plot(*people);
        }
        const auto statistics = frame.reports.find<protocol::StatisticsReport>();
        if (std::exchange(m_statistics, statistics) != statistics) {
            using Sample = protocol::StatisticsSample;
            m_history->plot(m_statistics.get(), [](const Sample& /*before*/, const Sample& now) {
                return std::vector{static_cast<double>(now.population), static_cast<double>(now.adults)};
            });
            plotNeeds(frame.catalogue);
        }
    }

    void plotNeeds(const std::shared_ptr<const protocol::Catalogue>& catalogue)
    {
        if (std::exchange(m_catalogue, catalogue) != catalogue) {
            QStringList names;
            for (const protocol::KindInfo& need : catalogue->needs) {
                names << nameText(need.name);
            }
            m_needs->setSeries(names);
        }
        using Sample = protocol::StatisticsSample;
        m_needs->plot(m_statistics.get(), [&](const Sample& /*before*/, const Sample& now) {
            std::vector<double> shares(now.needsMet.begin(), now.needsMet.end());
            shares.resize(catalogue->needs.size(), qQNaN());
            return shares;
        });
    }

    void receive(const protocol::Notification& message) override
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
    HistoryPlot* m_needs = new HistoryPlot(tr("Met, in percent"), {});
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const protocol::StatisticsReport> m_statistics;
};

} // namespace

Dock peopleDock(const DockServices& services)
{
    return {.id = QStringLiteral("people"),
            .title = PeoplePanel::tr("People"),
            .icon = "people",
            .position = {Layout::Play, 40},
            .panel = new PeoplePanel(services.context)};
}

} // namespace steading
