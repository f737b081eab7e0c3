// The town's customs and festivals, which are set here, and what its charters and decisions have set going.
#include "game/protocol/hud_report.h"
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/town/council/effect_list.h"
#include "panels/words/council_words.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>

namespace steading {
namespace {

using protocol::CouncilReport;
using theme::Role;

class CouncilPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(CouncilPanel)

public:
    explicit CouncilPanel(PanelContext& context) : Panel(context, "council panel")
    {
        m_waiting->setObjectName(QStringLiteral("hearQuestion"));
        m_waiting->setFocusPolicy(Qt::TabFocus);
        m_waiting->hide();
        connect(m_waiting, &QPushButton::clicked, this,
                [this] { emit this->context().reveal(QStringLiteral("question")); });
        auto* pages = new QTabWidget;
        pages->setObjectName(QStringLiteral("councilPages"));
        pages->setDocumentMode(true);
        for (const auto& [page, title] : {std::pair(m_customs, tr("Customs")), std::pair(m_festivals, tr("Festivals")),
                                          std::pair(m_inForce, tr("In force")), std::pair(m_past, tr("Decided"))}) {
            page->setWidgetResizable(true);
            page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
            pages->addTab(page, title);
        }
        QVBoxLayout* column = makeColumn(this);
        column->addWidget(m_waiting);
        column->addWidget(pages, 1);
    }

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<CouncilReport>(); }

    void present(const protocol::Frame& frame) override
    {
        m_waiting->setVisible(frame.hud->dilemma || frame.hud->charterOffered);
        const auto report = frame.reports.find<CouncilReport>();
        if (!report) {
            return;
        }
        const bool otherRules = std::exchange(m_catalogue, frame.catalogue) != frame.catalogue;
        const auto before = std::exchange(m_report, report);
        const auto changed = [&](auto CouncilReport::* part) { return otherRules || *before.*part != *report.*part; };
        if (changed(&CouncilReport::customs)) {
            fill(*m_customs, &CouncilPanel::addCustoms);
        }
        if (changed(&CouncilReport::festivals)) {
            fill(*m_festivals, &CouncilPanel::addFestivals);
        }
        if (changed(&CouncilReport::charters) || changed(&CouncilReport::effects)) {
            fill(*m_inForce, &CouncilPanel::addWhatIsInForce);
        }
        if (changed(&CouncilReport::decisions)) {
            fill(*m_past, &CouncilPanel::addDecisions);
        }
    }

    void fill(QScrollArea& area, void (CouncilPanel::*add)(QBoxLayout&))
    {
        auto* page = new QWidget;
        QVBoxLayout* column = makeColumn(page);
        column->setContentsMargins(12, 2, 10, 10);
        column->setSpacing(2);
        (this->*add)(*column);
        if (column->isEmpty()) {
            column->addSpacing(10);
            addParagraph(*column, tr("Nothing yet."), Role::Faint);
        }
        column->addStretch();
        const int scrolled = area.verticalScrollBar()->value();
        area.setWidget(page);
        area.verticalScrollBar()->setValue(scrolled);
    }

    static QLabel* addHeading(QBoxLayout& column, const QString& title, const QString& note = {})
    {
        column.addSpacing(10);
        QLabel* heading = addParagraph(column, title);
        heading->setFont(theme::titleFont());
        addNote(column, note);
        return heading;
    }

    static void addNote(QBoxLayout& column, const QString& note, Role role = Role::Muted)
    {
        if (!note.isEmpty()) {
            addParagraph(column, note, role)->setFont(theme::font(theme::normalText - 1));
        }
    }

    /// For what goes under a radio button or a check box.
    static QBoxLayout& indented(QBoxLayout& column)
    {
        auto* inner = new QVBoxLayout;
        inner->setContentsMargins(21, 0, 0, 3);
        inner->setSpacing(1);
        column.addLayout(inner);
        return *inner;
    }

    [[nodiscard]] QString waitsForText(RankKind rank) const
    {
        return rank ? tr("Comes with the rank: %1").arg(nameText((*m_catalogue)[rank].name)) : QString();
    }

    void addCustoms(QBoxLayout& column)
    {
        for (const protocol::CustomInfo& custom : m_report->customs) {
            addHeading(column, nameText(custom.name));
            auto* group = new QWidget;
            QVBoxLayout* choices = makeColumn(group);
            for (const protocol::PracticeInfo& practice : custom.practices) {
                addPractice(*choices, practice);
            }
            column.addWidget(group);
        }
    }

    void addPractice(QBoxLayout& column, const protocol::PracticeInfo& practice)
    {
        auto* button = new QRadioButton(nameText(practice.name));
        button->setObjectName(toQString((*m_catalogue)[practice.kind].key));
        button->setToolTip(plainToolTip(nameText(practice.about)));
        button->setFocusPolicy(Qt::TabFocus);
        button->setChecked(practice.inForce);
        button->setEnabled(!practice.waitsFor);
        connect(button, &QRadioButton::clicked, this,
                [this, kind = practice.kind] { context().order(orders::SetCustom{kind}); });
        column.addWidget(button);
        if (practice.waitsFor && !practice.inForce) {
            addNote(indented(column), waitsForText(practice.waitsFor), Role::Faint);
        } else {
            addEffectList(indented(column), leverLines(practice.levers, *m_catalogue));
        }
    }

    void addFestivals(QBoxLayout& column)
    {
        for (const protocol::FestivalInfo& festival : m_report->festivals) {
            const protocol::KindInfo& info = (*m_catalogue)[festival.kind];
            auto* box = new QCheckBox(nameText(info.name));
            box->setObjectName(toQString(info.key));
            box->setFont(theme::titleFont());
            box->setFocusPolicy(Qt::TabFocus);
            box->setChecked(festival.kept);
            connect(box, &QCheckBox::clicked, this,
                    [this, kind = festival.kind](bool on) { context().order(orders::KeepFestival{kind, on}); });
            column.addSpacing(10);
            column.addWidget(box);
            QBoxLayout& under = indented(column);
            addNote(under,
                    tr("%1. %2").arg(monthText(Tick::of((festival.month - 1) * ticksPerMonth)), nameText(info.about)));
            addNote(under, barText(festival), Role::Warning);
            addNote(under,
                    festival.underWay         ? tr("People are gathering now.")
                    : festival.lastGuests > 0 ? tr("%n people came last time.", nullptr, festival.lastGuests)
                                              : QString(),
                    Role::Text);
            addNote(under, tr("If everyone comes:"));
            std::vector<EffectLine> lines = consequenceLines(festival.ifAllCome, {}, *m_catalogue);
            lines.push_back({tr("Those who come are happier for a season"), Tone::Good});
            addEffectList(under, lines);
        }
    }

    [[nodiscard]] QString barText(const protocol::FestivalInfo& festival) const
    {
        if (festival.waitsFor) {
            return waitsForText(festival.waitsFor);
        }
        if (festival.lacksVenue) {
            return tr("There is nowhere to hold it. Build: %1").arg(nameText((*m_catalogue)[festival.lacksVenue].name));
        }
        return festival.lacking ? tr("The stores cannot spare %1.").arg(parcelText(*festival.lacking, *m_catalogue))
                                : QString();
    }

    void addWhatIsInForce(QBoxLayout& column)
    {
        for (const protocol::CharterInfo& charter : m_report->charters) {
            addHeading(
                column, nameText(charter.name),
                tr("Charter (%1). %2").arg(nameText((*m_catalogue)[charter.rank].name), nameText(charter.about)));
            addEffectList(column, leverLines(charter.levers, *m_catalogue));
            if (!charter.sealed) {
                auto* button = new QPushButton(tr("Not yet sealed: choose again"));
                connect(button, &QPushButton::clicked, this,
                        [this, rank = charter.rank] { context().order(orders::TakeCharter{rank, {}}); });
                column.addWidget(button, 0, Qt::AlignLeft);
            }
        }
        for (const protocol::LeverSet& effect : m_report->effects) {
            addHeading(column, nameText(effect.name),
                       effect.months > 0 ? tr("Still to run: %1").arg(spanText(effect.months)) : QString());
            addEffectList(column, leverLines(effect.levers, *m_catalogue));
        }
    }

    void addDecisions(QBoxLayout& column)
    {
        for (const protocol::DecisionInfo& decision : m_report->decisions) {
            const protocol::KindInfo& dilemma = (*m_catalogue)[decision.dilemma];
            addHeading(column, nameText(dilemma.name), dateText(decision.tick))
                ->setToolTip(plainToolTip(matterText(dilemma.about, decision, *m_catalogue)));
            if (!decision.answer) {
                addParagraph(column, tr("Nothing came of it."), Role::Muted);
                continue;
            }
            const QString answer = matterText(decision.answer->name, decision, *m_catalogue);
            addParagraph(column, decision.lapsed ? tr("Left unanswered: %1").arg(answer) : answer);
            addEffectList(column, consequenceLines(decision.answer->sure, decision, *m_catalogue));
            if (decision.chanceCame) {
                addEffectList(column, consequenceLines(decision.answer->maybe, decision, *m_catalogue));
            }
        }
    }

    QPushButton* m_waiting = new QPushButton(theme::icon("council", Role::Accent), tr("A question is waiting"));
    QScrollArea* m_customs = new QScrollArea;
    QScrollArea* m_festivals = new QScrollArea;
    QScrollArea* m_inForce = new QScrollArea;
    QScrollArea* m_past = new QScrollArea;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const CouncilReport> m_report;
};

} // namespace

Dock councilDock(const DockServices& services)
{
    return {.id = QStringLiteral("council"),
            .title = CouncilPanel::tr("Council"),
            .icon = "council",
            .position = {Layout::Play, 45},
            .panel = new CouncilPanel(services.context)};
}

} // namespace steading
