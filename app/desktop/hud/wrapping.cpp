#include "app/desktop/hud/wrapping.h"

#include <algorithm>

namespace steading::desktop {
namespace {

struct WrappedRow {
    int count = 0;
    QSize size{0, 0};
};

std::vector<WrappedRow> rowsOf(const std::vector<QSize>& sizes, int room)
{
    std::vector<WrappedRow> rows;
    for (const QSize size : sizes) {
        if (rows.empty() || rows.back().size.width() + size.width() > room) {
            rows.emplace_back();
        }
        WrappedRow& row = rows.back();
        row = {row.count + 1, {row.size.width() + size.width(), std::max(row.size.height(), size.height())}};
    }
    return rows;
}

int widthOf(const std::vector<WrappedRow>& rows)
{
    return std::ranges::max(rows, {}, [](const WrappedRow& row) { return row.size.width(); }).size.width();
}

std::vector<WrappedRow> evenRowsOf(const std::vector<QSize>& sizes, int room)
{
    std::vector<WrappedRow> rows = rowsOf(sizes, room);
    for (;;) {
        std::vector<WrappedRow> narrower = rowsOf(sizes, widthOf(rows) - 1);
        if (narrower.size() > rows.size() || widthOf(narrower) == widthOf(rows)) {
            return rows;
        }
        rows = std::move(narrower);
    }
}

} // namespace

Wrapped wrapEvenly(const std::vector<QSize>& sizes, int room)
{
    if (sizes.empty()) {
        return {};
    }
    const std::vector<WrappedRow> rows = evenRowsOf(sizes, room);
    Wrapped wrapped{.size = {widthOf(rows), 0}, .rows = static_cast<int>(rows.size())};
    for (const WrappedRow& row : rows) {
        const int spare = (wrapped.size.width() - row.size.width()) / row.count;
        for (int left = 0, place = 0; place < row.count; ++place) {
            const int width = sizes[wrapped.places.size()].width() + spare;
            wrapped.places.emplace_back(left, wrapped.size.height(), width, row.size.height());
            left += width;
        }
        wrapped.size.rheight() += row.size.height();
    }
    return wrapped;
}

} // namespace steading::desktop
