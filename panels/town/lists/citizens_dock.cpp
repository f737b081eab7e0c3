// Everyone in the town, one to a row, and why those who are idle are so.
#include "game/orders/person_name.h"
#include "game/protocol/reports/lists.h"
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/town/lists/list_cells.h"
#include "panels/town/lists/listing.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>

#include <span>

namespace steading {
namespace {

class CitizensPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(CitizensPanel)

public:
    explicit CitizensPanel(PanelContext& context) : Panel(context, "citizens panel")
    {
        m_reasons->setObjectName(QStringLiteral("idleReasons"));
        m_reasons->setWordWrap(true);
        m_reasons->setFont(theme::font(theme::normalText - 1));
        m_reasons->setMargin(8);
        m_list->addAbove(m_reasons);
        m_reasons->hide();
        makeColumn(this)->addWidget(m_list);
        m_list->onSubsetChosen([this] { m_reasons->setVisible(m_list->subset() == idleSubset); });
        connect(&context, &PanelContext::reveal, this, [this](const QString& id) {
            if (id == u"idle" || id == u"homeless") {
                m_list->showSubset(id == u"idle" ? idleSubset : homelessSubset);
                emit this->context().reveal(QStringLiteral("citizens"));
            }
        });
    }

private:
    using Person = protocol::PersonRow;
    using Occupation = protocol::Occupation;
    using Index = std::uint32_t;
    using Column = ListLayout::Column;
    static constexpr int idleSubset = 1;
    static constexpr int homelessSubset = 2;

    void subscribe(protocol::Subscriptions& reports) const override
    {
        reports.add<protocol::CitizenListReport>().add<protocol::IdleReport>();
    }

    void present(const protocol::Frame& frame) override
    {
        if (const auto report = frame.reports.find<protocol::CitizenListReport>(); report && report != m_report) {
            if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue ||
                report->ownNames != m_report->ownNames) {
                m_list->forgetWords();
            }
            m_report = report;
            m_list->setRowCount(report->rows.size());
        }
        if (const auto idle = frame.reports.find<protocol::IdleReport>()) {
            m_reasons->setText(reasonsOf(*idle, *frame.catalogue));
        }
    }

    static QString reasonsOf(const protocol::IdleReport& idle, const protocol::Catalogue& catalogue)
    {
        constexpr std::size_t mostExplained = 3;
        QStringList lines{idle.adults == 0 ? tr("No adult is idle.") : tr("%n adults are idle.", nullptr, idle.adults)};
        int unexplained = idle.adults;
        for (const auto& [cause, adults] : std::span(idle.groups).first(std::min(idle.groups.size(), mostExplained))) {
            const QString why = reasonText(cause.reason, catalogue[cause.good]);
            lines << tr("%n adults: %1", nullptr, adults).arg(why.isEmpty() ? causeLabel(cause, catalogue) : why);
            unexplained -= adults;
        }
        if (unexplained > 0) {
            lines << tr("%n adults have other reasons, which the list gives.", nullptr, unexplained);
        }
        return lines.join(u'\n');
    }

    [[nodiscard]] const Person& at(Index row) const { return m_report->rows[row]; }

    [[nodiscard]] QString nameOf(const Person& person) const
    {
        return toQString(person.ownName > 0 ? m_report->ownNames.at(person.ownName) : m_catalogue->nameOf(person.name));
    }

    [[nodiscard]] Column nameColumn() const
    {
        constexpr Index givenPerSex = 256;
        const auto givenKey = [this](Index row) {
            const Person& person = at(row);
            return person.ownName > 0 ? 2 * givenPerSex + person.ownName
                                      : static_cast<Index>(person.name.sex) * givenPerSex + person.name.given;
        };
        const auto given = [this](Index row) {
            const PersonName name = at(row).name;
            return at(row).ownName > 0
                       ? nameOf(at(row))
                       : toQString(givenName(m_catalogue->givenNames.at(indexOf(name.sex)), name.given));
        };
        const auto familyKey = [this](Index row) { return at(row).ownName > 0 ? 0U : at(row).name.family + 1U; };
        const auto family = [this](Index row) {
            return at(row).ownName > 0 ? QString() : toQString(m_catalogue->familyNameOf(at(row).name));
        };
        return {{tr("Name")},
                128,
                [this](Index row) { return TableCell{nameOf(at(row))}; },
                {{givenKey, given}, {familyKey, family}}};
    }

    [[nodiscard]] Column tradeColumn() const
    {
        const auto key = [this](Index row) {
            return at(row).profession ? listKeyOf(at(row).profession) + 1
                                      : Index{at(row).occupation == Occupation::Pupil};
        };
        const auto words = [this](Index row) {
            const QString young = at(row).occupation == Occupation::Pupil ? tr("Pupil") : tr("Child");
            return at(row).profession ? nameText((*m_catalogue)[at(row).profession].name) : young;
        };
        return {{tr("Trade")}, 84, [words](Index row) { return TableCell{words(row)}; }, {{key, words}}};
    }

    /// What keeps them from their needs, or else from work.
    static std::optional<protocol::Cause> troubleOf(const Person& person)
    {
        if (person.want != Reason::None) {
            return protocol::Cause{person.want};
        }
        if (person.occupation < Occupation::Busy && !person.task) {
            return protocol::Cause{Reason::TooYoung};
        }
        const bool unoccupied = person.occupation == Occupation::Idle || person.idle.reason != Reason::None;
        return unoccupied || !person.task ? std::optional(person.idle) : std::nullopt;
    }

    [[nodiscard]] Column doingColumn() const
    {
        const auto key = [this](Index row) {
            const std::optional<protocol::Cause> trouble = troubleOf(at(row));
            return trouble ? 2 * listKeyOf(*trouble) + 1 : 2 * listKeyOf(at(row).task);
        };
        const auto cell = [this](Index row) {
            const std::optional<protocol::Cause> trouble = troubleOf(at(row));
            return trouble ? causeCell(*trouble, *m_catalogue) : TableCell{nameText((*m_catalogue)[at(row).task].name)};
        };
        return {{tr("Doing")}, 128, cell, {{key, [cell](Index row) { return cell(row).text; }}}};
    }

    [[nodiscard]] Column standingColumn() const
    {
        const auto words = [this](Index row) { return nameText((*m_catalogue)[at(row).standing].name); };
        return {{tr("Standing")},
                84,
                [words](Index row) { return TableCell{words(row)}; },
                {{[this](Index row) { return listKeyOf(at(row).standing); }, words}}};
    }

    [[nodiscard]] Column figureColumn(const QString& title, std::uint8_t Person::* field, const QString& form) const
    {
        return {{title, Qt::AlignRight},
                40,
                [this, field, form](Index row) { return TableCell{form.arg(countText(at(row).*field))}; },
                {{[this, field](Index row) { return Index{at(row).*field}; }}}};
    }

    [[nodiscard]] ListLayout describeList() const
    {
        return {.searchHint = tr("Find a name, a trade or a task"),
                .columns = {nameColumn(), figureColumn(tr("Age"), &Person::age, QStringLiteral("%1")), tradeColumn(),
                            doingColumn(), figureColumn(tr("Health"), &Person::health, tr("%1%")),
                            figureColumn(tr("Happiness"), &Person::happiness, tr("%1%")), standingColumn()},
                .subsets = {{tr("Everyone")},
                            {tr("Idle"), [this](Index row) { return at(row).occupation == Occupation::Idle; }},
                            {tr("Without a home"), [this](Index row) { return at(row).homeless; }},
                            {tr("Hungry or cold"), [this](Index row) { return at(row).want != Reason::None; }},
                            {tr("Ill"), [this](Index row) { return at(row).ill; }},
                            {tr("Adults"), [this](Index row) { return at(row).occupation >= Occupation::Busy; }},
                            {tr("Children"), [this](Index row) { return at(row).occupation < Occupation::Busy; }}},
                .entity = [this](Index row) { return at(row).entity; },
                .cell = [this](Index row) { return at(row).cell; }};
    }

    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const protocol::CitizenListReport> m_report;
    Listing* m_list = new Listing(context(), describeList());
    QLabel* m_reasons = makeLabel();
};

} // namespace

Dock citizensDock(const DockServices& services)
{
    return {.id = QStringLiteral("citizens"),
            .title = CitizensPanel::tr("Citizens"),
            .icon = "person",
            .position = {.home = Layout::Play, .order = 38, .width = 400},
            .panel = new CitizensPanel(services.context)};
}

} // namespace steading
