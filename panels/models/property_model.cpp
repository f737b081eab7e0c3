#include "panels/models/property_model.h"

#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <tuple>

namespace steading {
namespace {

using reflect::Property;

template <class Field>
auto ownParts(Field& field)
{
    return std::tie(field.name, field.path, field.value, field.number, field.link, field.choices, field.editable,
                    field.changed, field.label);
}

QColor colourOf(const Property& field, int column)
{
    if (column == PropertyModel::valueColumn && !field.link.empty()) {
        return theme::colour(theme::Role::Link);
    }
    if (field.changed) {
        return theme::colour(theme::Role::Accent);
    }
    return theme::colour(column == PropertyModel::nameColumn ? theme::Role::Muted : theme::Role::Text);
}

QFont fontOf(const Property& field, int column)
{
    QFont font = theme::numberFont(theme::normalText, field.changed ? QFont::Bold : QFont::Normal);
    font.setUnderline(column == PropertyModel::valueColumn && !field.link.empty());
    return font;
}

QString textOf(const reflect::Property& field, int column)
{
    if (column == PropertyModel::nameColumn) {
        return field.label.empty() ? toQString(field.name) : messageText(field.label);
    }
    return messageText(field.value);
}

} // namespace

void PropertyModel::setProperties(const std::vector<Property>& properties)
{
    merge(m_root, {}, properties);
}

void PropertyModel::merge(Node& node, const QModelIndex& at, const std::vector<Property>& properties)
{
    std::size_t kept = 0;
    while (kept < node.children.size() && kept < properties.size() &&
           node.children[kept]->field.name == properties[kept].name) {
        Node& child = *node.children[kept];
        const QModelIndex childAt = index(child.row, nameColumn, at);
        if (ownParts(child.field) != ownParts(properties[kept])) {
            ownParts(child.field) = ownParts(properties[kept]);
            emit dataChanged(childAt, childAt.siblingAtColumn(valueColumn));
        }
        merge(child, childAt, properties[kept].children);
        ++kept;
    }
    if (kept < node.children.size()) {
        beginRemoveRows(at, static_cast<int>(kept), static_cast<int>(node.children.size()) - 1);
        node.children.resize(kept);
        endRemoveRows();
    }
    if (kept < properties.size()) {
        beginInsertRows(at, static_cast<int>(kept), static_cast<int>(properties.size()) - 1);
        for (std::size_t row = kept; row < properties.size(); ++row) {
            append(node, properties[row]);
        }
        endInsertRows();
    }
}

void PropertyModel::append(Node& parent, const Property& property)
{
    Node& node = *parent.children.emplace_back(std::make_unique<Node>());
    ownParts(node.field) = ownParts(property);
    node.parent = &parent;
    node.row = static_cast<int>(parent.children.size()) - 1;
    for (const Property& child : property.children) {
        append(node, child);
    }
}

const PropertyModel::Node& PropertyModel::nodeAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<const Node*>(index.constInternalPointer()) : m_root;
}

QModelIndex PropertyModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, nodeAt(parent).children[static_cast<std::size_t>(row)].get());
}

QModelIndex PropertyModel::parent(const QModelIndex& child) const
{
    const Node* parent = nodeAt(child).parent;
    return parent == nullptr || parent == &m_root ? QModelIndex() : createIndex(parent->row, nameColumn, parent);
}

int PropertyModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > nameColumn ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

int PropertyModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 2;
}

QVariant PropertyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Property& field = propertyAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return textOf(field, index.column());
    case Qt::EditRole:
        return toQString(index.column() == nameColumn ? field.name : field.value.english());
    case Qt::ToolTipRole:
        return plainToolTip(index.column() == nameColumn ? toQString(field.path) : messageText(field.value));
    case Qt::ForegroundRole:
        return colourOf(field, index.column());
    case Qt::FontRole:
        return fontOf(field, index.column());
    case Qt::BackgroundRole:
        return field.changed ? theme::colour(theme::Role::Accent, 30) : QVariant();
    default:
        return {};
    }
}

QVariant PropertyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == nameColumn ? tr("Field") : tr("Value");
}

Qt::ItemFlags PropertyModel::flags(const QModelIndex& index) const
{
    const bool editable = index.column() == valueColumn && propertyAt(index).editable;
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

bool PropertyModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    emit editWanted(toQString(propertyAt(index).path), value.toString());
    return true;
}

} // namespace steading
