// The production chains: their map with its bottleneck, one good by year, and all goods in a list.
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/chains/bottleneck_box.h"
#include "panels/town/chains/chain_map.h"
#include "panels/town/chains/enlarge_button.h"
#include "panels/town/chains/goods_page.h"
#include "panels/town/chains/years_page.h"
#include "panels/town/guide/page_ids.h"
#include "panels/words/text.h"
#include "panels/words/work_words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>

#include <algorithm>

namespace steading {
namespace {

using protocol::ChainsReport;

/// The worst bottleneck's; or else that of the most worth which a workshop makes; or else the rules' first of those.
GoodKind goodToBeginWith(const ChainsReport& report)
{
    if (!report.heldBack.empty()) {
        return report.heldBack.front();
    }
    GoodKind best;
    std::int64_t most = -1;
    for (const protocol::ChainStep& step : report.steps) {
        if (step.inputs.empty() || step.outputs.empty()) {
            continue;
        }
        const GoodKind good = step.outputs.front();
        const std::int64_t worth = yearlyFlow(report, {good, step.kind}) * report.goods.at(good.index()).value;
        if (worth > most) {
            most = worth;
            best = good;
        }
    }
    return best;
}

class ChainsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(ChainsPanel)

public:
    explicit ChainsPanel(PanelContext& context) : Panel(context, "chains panel")
    {
        m_goods->setObjectName(QStringLiteral("chainGood"));
        m_goods->setAccessibleName(tr("Good"));
        m_goods->setMaxVisibleItems(24);
        m_goods->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_goods->setMinimumContentsLength(10);
        connect(m_goods, &QComboBox::activated, this,
                [this] { choose(GoodKind::of(m_goods->currentData().toUInt())); });
        m_period->setObjectName(QStringLiteral("chainPeriod"));
        m_period->setAccessibleName(tr("The months that are counted"));
        m_period->setToolTip(tr("Flows are counted over these whole months, and given at their yearly rate."));
        m_period->addItem(tr("Last 12 months"), monthsPerYear);
        m_period->addItem(tr("Last 3 months"), 3);
        m_period->addItem(tr("Last month"), 1);
        connect(m_period, &QComboBox::currentIndexChanged, this, [this] { resubscribe(); });
        m_allWays->setObjectName(QStringLiteral("allWays"));
        m_allWays->setToolTip(tr("Also show the workplaces and recipes that the town does not use."));
        connect(m_allWays, &QCheckBox::toggled, this, [this] { refresh(); });
        // The keys stay with the game.
        for (QWidget* control : std::initializer_list<QWidget*>{m_goods, m_period, m_allWays}) {
            control->setFocusPolicy(Qt::TabFocus);
        }
        m_caption->setFont(theme::font(theme::smallText));
        m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        QVBoxLayout* map = makeColumn(m_mapPage);
        QHBoxLayout* heading = makeRow({m_caption, m_allWays});
        heading->setStretch(0, 1);
        map->addLayout(heading);
        map->addWidget(m_map, 1);
        map->addWidget(m_bottleneck);
        m_pages->setObjectName(QStringLiteral("chainPages"));
        m_pages->setDocumentMode(true);
        m_pages->addTab(m_mapPage, tr("Map"));
        m_pages->addTab(m_years, tr("By year"));
        m_pages->addTab(m_list, tr("All goods"));
        connect(m_pages, &QTabWidget::currentChanged, this, [this] { choose(m_good); });
        QVBoxLayout* column = makeColumn(this);
        QHBoxLayout* choices = makeRow({m_goods, m_period, m_enlarge});
        choices->setStretch(0, 1);
        column->addLayout(choices);
        column->addWidget(m_pages, 1);
    }

private:
    [[nodiscard]] ChainsReport::Parameters period() const { return {m_period->currentData().toInt()}; }

    void subscribe(protocol::Subscriptions& reports) const override
    {
        reports.add<ChainsReport>(period());
        if (m_pages->currentWidget() == m_years) {
            reports.add<protocol::GoodYearsReport>({m_good});
        }
    }

    void showEvent(QShowEvent* event) override
    {
        m_settled = m_chosen;
        Panel::showEvent(event);
    }

    void present(const protocol::Frame& frame) override
    {
        const auto report = frame.reports.find<ChainsReport>(period());
        if (!report || report->goods.size() != frame.catalogue->goods.size()) {
            return;
        }
        m_report = report;
        if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue) {
            listGoods();
            m_chosen = m_settled = false;
        }
        if (!std::exchange(m_settled, true)) {
            m_good = goodToBeginWith(*report);
            resubscribe();
        }
        m_goods->setCurrentIndex(m_goods->findData(static_cast<uint>(m_good.index())));
        if (m_pages->currentWidget() == m_mapPage) {
            presentMap();
        } else if (m_pages->currentWidget() == m_list) {
            m_list->present(report, m_catalogue);
        } else if (auto years = frame.reports.find<protocol::GoodYearsReport>({m_good})) {
            m_years->present(std::move(years), *report, m_catalogue, m_good);
        }
    }

    void presentMap()
    {
        const bool isShort = m_report->counted < period().months * ticksPerMonth;
        m_caption->setText(m_report->counted < ticksPerMonth / 4 ? tr("Flows a year. Little has been counted yet.")
                           : isShort ? tr("Flows a year, going by %1 so far").arg(timeLeftText(m_report->counted))
                                     : tr("Flows a year. Click a good to follow it."));
        m_map->present(m_report, m_catalogue, m_good, m_allWays->isChecked() ? Ways::All : Ways::InUse);
        m_bottleneck->present(*m_report, *m_catalogue, m_good);
    }

    void listGoods()
    {
        std::vector<std::pair<QString, std::size_t>> goods;
        goods.reserve(m_catalogue->goods.size());
        for (std::size_t index = 0; index < m_catalogue->goods.size(); ++index) {
            goods.emplace_back(nameText(m_catalogue->goods[index].name), index);
        }
        std::ranges::sort(goods, [](const auto& a, const auto& b) { return a.first.localeAwareCompare(b.first) < 0; });
        m_goods->clear();
        m_goods->addItem(theme::icon("branch"), tr("Every chain"), static_cast<uint>(GoodKind{}.index()));
        for (const auto& [name, index] : goods) {
            m_goods->addItem(theme::goodIcon(m_catalogue->goods[index].key), name, static_cast<uint>(index));
        }
    }

    void choose(GoodKind good)
    {
        m_good = good;
        m_chosen = true;
        resubscribe();
        refresh();
    }

    void jumpTo(const protocol::Landmark& place)
    {
        m_enlarge->shrink();
        context().selection().select(place.entity);
        emit context().lookAt(place.cell.x + 0.5, place.cell.y + 0.5);
    }

    /// A store's card opens at the good, unless it is the others that fill it.
    void jumpToFault(const protocol::Bottleneck& fault, const protocol::Landmark& place)
    {
        jumpTo(place);
        if (place == fault.nearer && fault.cause != protocol::Constraint::NoRoom) {
            emit context().showInStore(fault.good);
        }
    }

    /// A mark leads to the fault, a good to its chain, and a workplace to the least busy of its kind.
    void openNode(const ChainNode& node)
    {
        for (const GoodKind good : m_good ? std::vector{m_good} : m_report->heldBack) {
            if (const protocol::Bottleneck* fault = bottleneckOf(*m_report, good);
                fault != nullptr && node.type == ChainNode::Type::Workplace && nodeOf(*fault) == node &&
                placeAtFault(*fault)) {
                jumpToFault(*fault, placeAtFault(*fault));
                return;
            }
        }
        if (node.type == ChainNode::Type::Good) {
            choose(node.key.good);
        } else if (node.type == ChainNode::Type::Workplace && node.key.kind) {
            if (const protocol::Landmark& place = m_report->workplaces.at(node.key.kind.index()).leastBusy) {
                jumpTo(place);
            } else {
                m_enlarge->shrink();
                emit context().lookUp(pageId(node.key.kind, *m_catalogue));
            }
        }
    }

    std::shared_ptr<const ChainsReport> m_report;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    GoodKind m_good;        // None for every chain.
    bool m_chosen = false;  // By the player. Until then, the dock opens on the worst bottleneck.
    bool m_settled = false; // Since it was last opened.
    QComboBox* m_goods = new QComboBox;
    QComboBox* m_period = new QComboBox;
    QCheckBox* m_allWays = new QCheckBox(tr("Unused recipes"));
    EnlargeButton* m_enlarge = new EnlargeButton;
    QLabel* m_caption = makeLabel({}, theme::Role::Muted);
    QTabWidget* m_pages = new QTabWidget;
    QWidget* m_mapPage = new QWidget;
    ChainMap* m_map = new ChainMap([this](const ChainNode& node) { openNode(node); });
    BottleneckBox* m_bottleneck =
        new BottleneckBox([this](const auto& fault, const auto& place) { jumpToFault(fault, place); },
                          [this](GoodKind good) { choose(good); });
    YearsPage* m_years = new YearsPage;
    GoodsPage* m_list = new GoodsPage([this](GoodKind good) {
        choose(good);
        m_pages->setCurrentWidget(m_mapPage);
    });
};

} // namespace

Dock chainsDock(const DockServices& services)
{
    return {.id = QStringLiteral("chains"),
            .title = ChainsPanel::tr("Chains"),
            .icon = "link",
            .position = {.home = Layout::Play, .order = 25, .width = 500},
            .panel = new ChainsPanel(services.context)};
}

} // namespace steading
