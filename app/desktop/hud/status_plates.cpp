#include "app/desktop/hud/status_plates.h"

#include "app/desktop/settings/key_bindings.h"
#include "game/protocol/hud_report.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace steading::desktop {
namespace {

using theme::Role;

constexpr int weeksPerYear = 48;

} // namespace

DatePlate::DatePlate(PanelContext& context, QMenu& menu)
    : Plate(context), m_name(makeLabel()), m_date(makeLabel({}, Role::Muted)), m_weather(makeLabel()),
      m_temperature(makeLabel())
{
    setFixedHeight(theme::withText(topRowHeight));
    QToolButton* menuButton = makeButton("menu", tr("Menu"), [] {});
    menuButton->setMenu(&menu);
    menuButton->setPopupMode(QToolButton::InstantPopup);
    m_name->setFont(theme::titleFont(17));
    m_date->setFont(theme::font(theme::normalText - 1));
    // As wide as any date needs, so that the plate keeps still as the months go by.
    int width = 136;
    for (Ticks month = 0; month < monthsPerYear; ++month) {
        width = std::max(width, m_date->fontMetrics().horizontalAdvance(
                                    dateText(Tick::of(29 * ticksPerYear + month * ticksPerMonth))));
    }
    m_name->setFixedSize(width, theme::withText(21));
    m_temperature->setFont(theme::numberFont(14, QFont::Medium));
    m_temperature->setFixedWidth(theme::withText(32));
    m_temperature->setToolTip(tr("Temperature"));

    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_name);
    names->addWidget(m_date);
    QHBoxLayout* row = makeRow({menuButton, m_weather, m_temperature});
    row->insertLayout(1, names);
    row->setSpacing(5);
    row->setContentsMargins(6, 4, 4, 6);
    setLayout(row);
}

void DatePlate::present(const protocol::Frame& frame)
{
    const Tick tick = frame.play.tick;
    const protocol::HudReport& hud = *frame.hud;
    m_name->setText(m_name->fontMetrics().elidedText(toQString(frame.play.townName), Qt::ElideRight, m_name->width()));
    m_date->setText(dateText(tick));
    m_temperature->setText(tr("%1°").arg(qRound(hud.tenthsOfADegree / 10.0)));
    const std::string_view icon = hud.raining && hud.tenthsOfADegree > 0 ? "rain" : seasonIconName(tick);
    if (std::exchange(m_weatherIcon, icon) != icon) {
        m_weather->setPixmap(theme::icon(icon, Role::Accent).pixmap({20, 20}, devicePixelRatioF()));
    }
    const auto week = static_cast<int>(tick.value % ticksPerYear * weeksPerYear / ticksPerYear);
    if (std::exchange(m_week, week) != week) {
        update();
    }
}

// The year runs along the foot of the plate, so that winter can be seen coming.
void DatePlate::paintEvent(QPaintEvent* event)
{
    Plate::paintEvent(event);
    constexpr double inset = 10;
    const double weekWidth = (width() - 2 * inset) / weeksPerYear;
    QPainter painter(this);
    for (int week = 0; week < weeksPerYear; ++week) {
        QColor colour = seasonColour(Tick::of(week * ticksPerYear / weeksPerYear));
        colour.setAlpha(week <= m_week ? 255 : 64);
        const int left = qRound(inset + week * weekWidth);
        painter.fillRect(left, height() - 5, qRound(inset + (week + 1) * weekWidth) - left, 2, colour);
    }
}

SpeedPlate::SpeedPlate(PanelContext& context, const KeyBindings& keys, QAction& pause)
    : Plate(context), m_keys(keys), m_pause(makeToggle("pause", tr("Pause"), [this, &pause](bool /*on*/) {
          pause.trigger();
          refresh();
      }))
{
    setFixedHeight(theme::withText(topRowHeight));
    setObjectName(QStringLiteral("speed"));
    setInterval(std::chrono::milliseconds(100));
    QHBoxLayout* row = makeRow({m_pause});
    row->setSpacing(1);
    m_pause->setFixedSize(32, 32);
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        const std::int32_t speed = speeds.at(i);
        const bool unlimited = speed == protocol::unlimitedSpeed;
        const QString name = unlimited ? tr("As fast as it can go") : tr("Speed %1").arg(speed);
        QToolButton* button = makeToggle("unlimited", name, [this, speed](bool /*on*/) {
            send(protocol::SetSpeed{speed});
            send(protocol::Play{});
            refresh();
        });
        if (!unlimited) {
            button->setToolButtonStyle(Qt::ToolButtonTextOnly);
            button->setText(tr("%1×").arg(speed));
            button->setFont(theme::numberFont(theme::normalText, QFont::Medium));
        }
        button->setFixedSize(theme::withText(speed >= 10 && !unlimited ? 38 : 30), 32);
        row->addWidget(button);
        m_speeds.at(i) = button;
    }
    setLayout(row);
}

void SpeedPlate::present(const protocol::Frame& frame)
{
    const auto nameKey = [this](QToolButton& button, const QKeySequence& usual) {
        button.setToolTip(plainToolTip(tr("%1 (%2)").arg(button.accessibleName(), m_keys.nameOf(usual))));
    };
    nameKey(*m_pause, Qt::Key_Space);
    m_pause->setChecked(frame.play.paused);
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        nameKey(*m_speeds.at(i), Qt::Key_1 + static_cast<int>(i));
        // Hurrying has a speed of its own, between the last two.
        const bool reaches = frame.play.speed <= speeds.at(i) && (i == 0 || frame.play.speed > speeds.at(i - 1));
        m_speeds.at(i)->setChecked(!frame.play.paused && reaches);
    }
}

} // namespace steading::desktop
