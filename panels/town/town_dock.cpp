// The town's name, the pressure that it is under, which disasters may strike it, and what its valley holds.
#include "panels/dock/dock.h"
#include "panels/theme/controls.h"
#include "panels/town/ledger_panel.h"
#include "panels/town/valley_page.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace steading {
namespace {

class SettingsPanel : public LedgerPanel {
    Q_DECLARE_TR_FUNCTIONS(SettingsPanel)

public:
    explicit SettingsPanel(PanelContext& context) : LedgerPanel(context, "town panel")
    {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        auto* form = new QFormLayout;
        column->addLayout(form);
        column->addSpacing(8);
        column->addWidget(m_valley);
        column->addStretch();
        makeScrollingPage(this)->setWidget(page);
        form->addRow(tr("Name"), m_name);
        connect(m_name, &QLineEdit::editingFinished, this, [this] {
            if (m_name->isModified()) {
                m_name->setModified(false);
                this->context().order(orders::NameTown{m_name->text().toStdString()});
            }
        });
        m_pressure->setObjectName(QStringLiteral("pressure"));
        form->addRow(tr("Pressure"), m_pressure);
        connect(m_pressure, &QComboBox::activated, this, [this](int index) {
            this->context().order(orders::SetPressure{PressureKind::of(static_cast<std::size_t>(index))});
        });
        for (std::size_t i = 0; i < m_disasters.size(); ++i) {
            const auto disaster = static_cast<Disaster>(i);
            m_disasters.at(i) = new QCheckBox(disasterText(disaster));
            form->addRow(i == 0 ? tr("Disasters") : QString(), m_disasters.at(i));
            connect(m_disasters.at(i), &QCheckBox::clicked, this, [this, disaster](bool allowed) {
                this->context().order(orders::AllowDisaster{disaster, allowed});
            });
        }
    }

private:
    void subscribe(protocol::Subscriptions& reports) const override
    {
        LedgerPanel::subscribe(reports);
        reports.add<protocol::ValleyReport>();
    }

    void presentLedger(const protocol::Frame& frame, const protocol::Ledger& ledger) override
    {
        if (const auto valley = frame.reports.find<protocol::ValleyReport>()) {
            m_valley->present(*valley, *frame.catalogue);
        }
        if (!m_name->hasFocus()) {
            m_name->setText(toQString(frame.play.townName));
        }
        if (std::exchange(m_catalogue, frame.catalogue) != frame.catalogue) {
            m_pressure->clear();
            for (const protocol::KindInfo& pressure : m_catalogue->pressures) {
                m_pressure->addItem(nameText(pressure.name));
                m_pressure->setItemData(m_pressure->count() - 1, nameText(pressure.about), Qt::ToolTipRole);
            }
            m_pressure->setEnabled(m_pressure->count() > 0);
        }
        m_pressure->setCurrentIndex(ledger.pressure ? static_cast<int>(ledger.pressure.index()) : -1);
        for (std::size_t i = 0; i < m_disasters.size(); ++i) {
            m_disasters.at(i)->setChecked(ledger.disasters.at(i));
        }
    }

    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    QComboBox* m_pressure = new QComboBox;
    QLineEdit* m_name = new QLineEdit;
    ValleyPage* m_valley = new ValleyPage(context());
    std::array<QCheckBox*, enumSize<Disaster>> m_disasters{};
};

} // namespace

Dock townDock(const DockServices& services)
{
    return {.id = QStringLiteral("town"),
            .title = SettingsPanel::tr("Town"),
            .icon = "town",
            .position = {Layout::Play, 50},
            .panel = new SettingsPanel(services.context)};
}

} // namespace steading
