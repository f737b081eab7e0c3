#include "app/desktop/hud/build_bar.h"

#include "game/scene/models/model_library.h"
#include "game/scene/models/portrait.h"
#include "game/scene/scene.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QBoxLayout>
#include <QPixmapCache>
#include <QToolButton>

#include <algorithm>
#include <map>

namespace steading::desktop {
namespace {

using theme::Role;

constexpr int pictureSide = 68;

/// Null if there is no model of that name.
QPixmap portrait(const scene::ModelLibrary& models, const std::string& key, qreal scale)
{
    const int side = qRound(pictureSide * scale);
    const QString name = QStringLiteral("portrait/%1/%2/%3").arg(qHash(&models)).arg(side).arg(toQString(key));
    QPixmap picture;
    if (const auto model = models.find(key); model && !QPixmapCache::find(name, &picture)) {
        const scene::Image image = scene::portraitOf(models[*model], side);
        const auto* bytes = reinterpret_cast<const uchar*>(image.pixels.data());
        picture = QPixmap::fromImage(QImage(bytes, image.width, image.height, QImage::Format_RGBA8888).copy());
        QPixmapCache::insert(name, picture);
    }
    return picture;
}

/// A picture over a name and a cost.
class PaletteButton : public QToolButton {
public:
    PaletteButton(PaletteItem item, const protocol::Frame& frame)
        : m_item(std::move(item)), m_catalogue(frame.catalogue)
    {
        const auto* building = std::get_if<BuildingKind>(&m_item.tool);
        if (building != nullptr && !(*m_catalogue)[*building].dragged()) {
            m_models = frame.scene->models;
        }
        setObjectName(toQString(m_item.key));
        setAccessibleName(m_item.name);
        setToolTip(m_item.toolTip);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        return {std::max({100, QFontMetrics(nameFont()).horizontalAdvance(m_item.name) + 14, costWidth() + 6}), 112};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return {48, 112}; }

private:
    static constexpr int goodSide = 14;

    static QFont nameFont() { return theme::font(theme::normalText - 1, QFont::Medium); }

    static int widthOf(int amount)
    {
        return goodSide + 5 + QFontMetrics(theme::numberFont(theme::smallText)).horizontalAdvance(countText(amount));
    }

    [[nodiscard]] int costWidth() const
    {
        int width = 0;
        for (const protocol::Amount& cost : m_item.cost) {
            width += widthOf(cost.amount);
        }
        return width;
    }

    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        const QRect frame((width() - pictureSide) / 2, 3, pictureSide, pictureSide);
        if (const QPixmap picture = m_models ? portrait(*m_models, m_item.key, devicePixelRatioF()) : QPixmap();
            picture.isNull()) {
            m_item.icon.paint(&painter, frame.adjusted(10, 10, -10, -10));
        } else {
            painter.drawPixmap(frame, picture);
        }
        painter.setFont(nameFont());
        painter.setPen(theme::colour(Role::Text));
        painter.drawText(QRect(0, frame.bottom() + 2, width(), 17), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(m_item.name, Qt::ElideRight, width() - 2));
        paintCost(painter, frame.bottom() + 21);
    }

    void paintCost(QPainter& painter, int top) const
    {
        painter.setFont(theme::numberFont(theme::smallText));
        painter.setPen(theme::colour(Role::Muted));
        int left = (width() - costWidth()) / 2;
        for (const auto& [good, amount] : m_item.cost) {
            theme::goodIcon((*m_catalogue)[good].key).paint(&painter, left, top, goodSide, goodSide);
            painter.drawText(QRect(left + goodSide + 1, top, widthOf(amount), goodSide), Qt::AlignVCenter,
                             countText(amount));
            left += widthOf(amount);
        }
    }

    PaletteItem m_item;
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::shared_ptr<const scene::ModelLibrary> m_models;
};

QString toolTipOf(const QString& name, const QString& about, const QStringList& facts = {})
{
    QString html = QStringLiteral("<b>%1</b><br>%2").arg(name.toHtmlEscaped(), about.toHtmlEscaped());
    for (const QString& fact : facts) {
        html += QStringLiteral("<br><font color='%1'>%2</font>")
                    .arg(theme::colour(Role::Muted).name(), fact.toHtmlEscaped());
    }
    return html;
}

PaletteItem itemOf(BuildingKind kind, const protocol::Catalogue& catalogue)
{
    const protocol::BuildingInfo& info = catalogue[kind];
    QStringList facts{info.dragged() ? BuildBar::tr("Dragged to size")
                                     : BuildBar::tr("%1 by %2 cells").arg(info.size.x).arg(info.size.y)};
    if (!info.cost.empty()) {
        const QString cost = amountsText(info.cost, catalogue);
        facts << (info.tiers > 1 ? BuildBar::tr("%n stages, each of %1", nullptr, info.tiers).arg(cost)
                                 : BuildBar::tr("Takes %1").arg(cost));
    }
    if (info.beds > 0) {
        facts << BuildBar::tr("Beds: %1").arg(info.beds);
    }
    if (info.profession) {
        facts << BuildBar::tr("Trade: %1").arg(nameText(catalogue[info.profession].name));
    }
    const QString name = nameText(info.name);
    return {kind,     info.key, name, toolTipOf(name, nameText(info.about), facts), theme::buildingIcon(info.key),
            info.cost};
}

std::string_view groupIcon(const std::string& group)
{
    static const std::map<std::string_view, std::string_view> icons{
        {"homes", "home"}, {"storage", "crate"}, {"food", "food"}, {"materials", "axe"}, {"crafts", "anvil"}};
    return icons.contains(group) ? icons.at(group) : "town";
}

} // namespace

BuildPalette::BuildPalette(PanelContext& context, Tools& tools) : Plate(context), m_tools(tools), m_row(makeRow({}))
{
    m_row->setContentsMargins(6, 6, 6, 6);
    m_row->setSpacing(0);
    setLayout(m_row);
}

void BuildPalette::open(const std::vector<PaletteItem>& items)
{
    qDeleteAll(findChildren<QToolButton*>());
    for (const PaletteItem& item : items) {
        auto* button = new PaletteButton(item, *context().frame());
        connect(button, &QToolButton::clicked, this, [this, tool = item.tool] { m_tools.choose(tool); });
        m_row->addWidget(button);
        button->show();
    }
    show();
    raise();
}

BuildBar::BuildBar(PanelContext& context, Tools& tools, BuildPalette& buildPalette)
    : Plate(context), m_tools(tools), m_palette(buildPalette), m_row(makeRow({}))
{
    m_row->setContentsMargins(6, 5, 6, 5);
    m_row->setSpacing(1);
    setLayout(m_row);
    connect(&tools, &Tools::chosen, this, [this] {
        m_palette.hide();
        // It may have come from a goal or a card, and not from the bar.
        const auto held =
            std::ranges::find_if(m_groupOfTool, [this](const auto& one) { return one.first == m_tools.tool(); });
        light(held != m_groupOfTool.end() ? held->second : nullptr);
    });
    connect(&context.selection(), &Selection::changed, this, [this] {
        if (!this->context().selection().empty()) {
            closePalette();
        }
    });
}

void BuildBar::present(const protocol::Frame& frame)
{
    if (std::exchange(m_catalogue, frame.catalogue) == frame.catalogue) {
        return;
    }
    m_tools.choose({});
    m_groupOfTool.clear();
    qDeleteAll(std::exchange(m_groups, {}));
    for (const std::string& group : m_catalogue->groups) {
        std::vector<PaletteItem> items;
        for (std::size_t i = 0; i < m_catalogue->buildings.size(); ++i) {
            if (m_catalogue->buildings[i].group == group && m_catalogue->buildings[i].buildable) {
                items.push_back(itemOf(BuildingKind::of(i), *m_catalogue));
            }
        }
        addGroup(group, groupIcon(group), keyText(group), items);
    }
    addTools(*m_catalogue);
    setCompact(m_compact);
}

void BuildBar::addTools(const protocol::Catalogue& catalogue)
{
    std::vector<PaletteItem> roads;
    for (const protocol::RoadInfo& road : catalogue.roads) {
        const QString name = nameText(road.name);
        roads.push_back({RoadKind::of(roads.size()), road.key, name, toolTipOf(name, nameText(road.about)),
                         theme::buildingIcon(road.key),
                         road.cost.good ? std::vector{road.cost} : std::vector<protocol::Amount>{}});
    }
    addGroup("roads", "road", tr("Roads"), roads);

    const auto clearing = [](Clearable what, const char* key, const QString& name, const QIcon& icon) {
        return PaletteItem{what, key, name, toolTipOf(name, tr("Labourers take what is marked to the stores.")), icon};
    };
    addGroup("clear", "tree", tr("Clear"),
             {clearing(Clearable::All, "clear_all", tr("Everything"), theme::goodIcon("iron_tool")),
              clearing(Clearable::Trees, "clear_trees", tr("Trees"), theme::goodIcon("log")),
              clearing(Clearable::Stone, "clear_stone", tr("Stone"), theme::goodIcon("stone")),
              clearing(Clearable::Iron, "clear_iron", tr("Iron"), theme::goodIcon("iron"))});
    addGroup("prioritise", "flag", tr("Hurry"), {{.tool = AreaTool::Prioritise}});
    addGroup("demolish", "pick", tr("Demolish"), {{.tool = AreaTool::Demolish}});
}

void BuildBar::addGroup(const std::string& key, std::string_view icon, const QString& name,
                        const std::vector<PaletteItem>& items)
{
    if (items.empty()) {
        return;
    }
    QToolButton* button = makeToggle(icon, name, [this, index = m_groups.size(), items](bool on) {
        // While a tool from its palette is in hand, a click on the lit group asks for the palette again.
        on = on || (m_tools.inHand() && items.size() > 1);
        m_tools.choose(on && items.size() == 1 ? items.front().tool : Tool());
        light(on ? m_groups.at(index) : nullptr);
        if (on && items.size() > 1) {
            m_palette.open(items);
        }
    });
    button->setObjectName(toQString(key));
    button->setIconSize({24, 24});
    button->setFont(theme::font(theme::smallText, QFont::Medium));
    m_row->addWidget(button);
    button->show();
    m_groups.push_back(button);
    for (const PaletteItem& item : items) {
        m_groupOfTool.emplace_back(item.tool, button);
    }
}

void BuildBar::light(const QToolButton* group)
{
    for (QToolButton* button : m_groups) {
        button->setChecked(button == group);
    }
}

bool BuildBar::closePalette()
{
    if (m_palette.isHidden()) {
        return false;
    }
    m_palette.hide();
    light(nullptr);
    return true;
}

void BuildBar::setCompact(bool compact)
{
    m_compact = compact;
    for (QToolButton* button : m_groups) {
        button->setToolButtonStyle(compact ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextUnderIcon);
        button->setMinimumWidth(compact ? 36 : 58);
    }
}

} // namespace steading::desktop
