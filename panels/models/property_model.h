// The inspector's tree of fields. New values are merged in place, so what is expanded, selected or being edited stays
// so.
#pragma once

#include "game/reflect/property.h"

#include <QAbstractItemModel>

#include <memory>
#include <vector>

namespace steading {

class PropertyModel : public QAbstractItemModel {
    Q_OBJECT

public:
    static constexpr int nameColumn = 0;
    static constexpr int valueColumn = 1;

    explicit PropertyModel(QObject* parent = nullptr) : QAbstractItemModel(parent) {}

    void setProperties(const std::vector<reflect::Property>& properties);
    /// Without its children. An invalid index gives an empty property.
    [[nodiscard]] const reflect::Property& propertyAt(const QModelIndex& index) const { return nodeAt(index).field; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Changes nothing here: the edit is asked of the game, and shows when a later frame has it.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void editWanted(const QString& path, const QString& value);

private:
    struct Node {
        reflect::Property field;
        Node* parent = nullptr;
        int row = 0;
        std::vector<std::unique_ptr<Node>> children;
    };

    [[nodiscard]] const Node& nodeAt(const QModelIndex& index) const;
    void merge(Node& node, const QModelIndex& at, const std::vector<reflect::Property>& properties);
    static void append(Node& parent, const reflect::Property& property);

    Node m_root;
};

} // namespace steading
