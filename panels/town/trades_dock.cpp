// How many work at each trade.
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/town/ledger_panel.h"
#include "panels/town/stepper.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace steading {
namespace {

using theme::Role;

/// A trade is listed once the town has a building for it.
class TradesPanel : public LedgerPanel {
    Q_DECLARE_TR_FUNCTIONS(TradesPanel)

public:
    explicit TradesPanel(PanelContext& context) : LedgerPanel(context, "trades panel")
    {
        static_cast<QVBoxLayout*>(layout())->insertLayout(0, makeRow({m_search}));
        connect(m_search, &QLineEdit::textChanged, this, [this] { refresh(); });
    }

private:
    struct Row {
        QWidget* widget;
        QLabel* count;
        Stepper* wanted;
        QCheckBox* everyPost;
    };

    void presentCatalogue(const protocol::Catalogue& catalogue) override
    {
        m_rows.clear();
        auto* page = new QWidget;
        QVBoxLayout* column = makeColumn(page);
        QLabel* hint = makeLabel(tr("Whoever has no trade labours: clearing land and carrying goods. Each new "
                                    "workplace adds its trade here."),
                                 Role::Muted);
        hint->setWordWrap(true);
        hint->setMargin(10);
        column->addWidget(hint);
        for (const protocol::KindInfo& trade : catalogue.professions) {
            m_rows.push_back(makeTradeRow(ProfessionKind::of(m_rows.size()), trade));
            column->addWidget(m_rows.back().widget);
        }
        column->addStretch();
        m_scroll->setWidget(page);
    }

    Row makeTradeRow(ProfessionKind kind, const protocol::KindInfo& trade)
    {
        const auto order = [this, kind](int count) { context().order(orders::SetWorkers{kind, count}); };
        const QString name = nameText(trade.name);
        const Row row{new QWidget, makeLabel(), new Stepper(name, mostWorkers, order), new QCheckBox(tr("All"))};
        row.count->setFont(theme::numberFont());
        row.wanted->setObjectName(toQString(trade.key));
        row.everyPost->setToolTip(tr("Fill every post, also in buildings still to come"));
        connect(row.everyPost, &QCheckBox::clicked, this,
                [order, row](bool all) { order(all ? everyPost : row.wanted->value()); });
        for (QWidget* control : std::initializer_list<QWidget*>{row.wanted, row.everyPost}) {
            QSizePolicy policy = control->sizePolicy();
            policy.setRetainSizeWhenHidden(true);
            control->setSizePolicy(policy);
        }
        row.widget->setLayout(makeRow({makeLabel(name), nullptr, row.count, row.wanted, row.everyPost}));
        row.widget->layout()->setContentsMargins(10, 3, 10, 3);
        return row;
    }

    static QString staffingText(const protocol::TradeRow& trade)
    {
        if (!trade.needsPosts) {
            return tr("%1 at work").arg(trade.workers);
        }
        if (trade.paused > 0 && trade.paused == trade.workplaces) {
            return tr("Paused");
        }
        const QString posts = tr("%1 in %n posts", nullptr, trade.posts).arg(countText(trade.workers));
        if (trade.unfilled > 0) {
            return tr("%1, standing too low").arg(posts);
        }
        return trade.paused > 0 ? tr("%1, %n paused", nullptr, trade.paused).arg(posts) : posts;
    }

    static QString factsOf(const protocol::ProfessionInfo& info, const protocol::TradeRow& trade,
                           const protocol::Catalogue& catalogue)
    {
        QStringList facts{nameText(info.about)};
        if (info.standing) {
            facts << tr("For %1 or higher.").arg(inSentence(nameText(catalogue[info.standing].name)));
        }
        if (info.rough) {
            facts << tr("Rough work, which the higher standings shun.");
        }
        if (trade.masters > 0) {
            facts << tr("Masters: %1.").arg(countText(trade.masters));
        }
        facts.removeAll(QString());
        return facts.join(u'\n');
    }

    void presentLedger(const protocol::Frame& frame, const protocol::Ledger& ledger) override
    {
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            const protocol::TradeRow& trade = ledger.trades.at(i);
            const Row& row = m_rows[i];
            const int wanted = trade.wanted == everyPost ? trade.posts : trade.wanted;
            const protocol::ProfessionInfo& info = frame.catalogue->professions.at(i);
            const bool inUse = !trade.needsPosts || trade.workplaces > 0 || trade.posts > 0 || trade.workers > 0;
            row.widget->setVisible(inUse && nameText(info.name).contains(m_search->text(), Qt::CaseInsensitive));
            row.widget->setToolTip(plainToolTip(factsOf(info, trade, *frame.catalogue)));
            row.count->setText(staffingText(trade));
            const bool wanting = trade.paused > 0 || (trade.adjustable && trade.workers < wanted);
            setTone(*row.count, wanting ? Role::Warning : Role::Muted);
            row.wanted->setVisible(trade.adjustable);
            row.wanted->follow(wanted, trade.needsPosts ? trade.posts : mostWorkers);
            row.everyPost->setVisible(trade.needsPosts);
            row.everyPost->setChecked(trade.wanted == everyPost);
        }
    }

    QLineEdit* m_search = makeField("search", tr("Find a trade"));
    QScrollArea* m_scroll = makeScrollingPage(this);
    std::vector<Row> m_rows;
};

} // namespace

Dock tradesDock(const DockServices& services)
{
    return {.id = QStringLiteral("trades"),
            .title = TradesPanel::tr("Trades"),
            .icon = "axe",
            .position = {Layout::Play, 10},
            .panel = new TradesPanel(services.context)};
}

} // namespace steading
