#include "panels/profiler/culling/culling_rows.h"

#include "panels/profiler/culling/culling_words.h"
#include "panels/profiler/figures.h"
#include "panels/words/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading {

using namespace scene;

namespace {

struct CullingRows {
    Q_DECLARE_TR_FUNCTIONS(CullingRows)
};

TableFigure countFigure(std::int64_t count)
{
    return {countText(count), static_cast<double>(count), count == 0 ? theme::Role::Faint : theme::Role::Text};
}

TableFigure partFigure(std::int64_t part, std::int64_t whole)
{
    TableFigure figure = countFigure(part);
    figure.text = CullingRows::tr("%1 / %2").arg(figure.text, countText(whole));
    return figure;
}

TableFigure timeFigure(const PassStats& pass, std::optional<double> milliseconds)
{
    if (pass.switchedOff) {
        return {CullingRows::tr("off"), 0, theme::Role::Faint};
    }
    return milliseconds ? TableFigure{timeText(*milliseconds * 1000), *milliseconds} : TableFigure();
}

template <class FigureOf>
FigureRow rowOf(const QString& name, const FrameStats& stats, const FigureOf& figureOf)
{
    FigureRow row{name, {{name}}};
    for (const PassStats& pass : stats.passes) {
        row.figures.push_back(figureOf(pass));
    }
    return row;
}

} // namespace

std::vector<FigureRow> passRows(const FrameStats& stats)
{
    using Stats = const PassStats&;
    return {
        rowOf(CullingRows::tr("Instances"), stats,
              [](Stats pass) { return partFigure(pass.instancesDrawn, pass.instances); }),
        rowOf(CullingRows::tr("Tiles"), stats, [](Stats pass) { return partFigure(pass.tilesDrawn, pass.tiles); }),
        rowOf(CullingRows::tr("Triangles"), stats, [](Stats pass) { return countFigure(pass.triangles); }),
        rowOf(CullingRows::tr("Draw calls"), stats, [](Stats pass) { return countFigure(pass.drawCalls); }),
        rowOf(CullingRows::tr("CPU"), stats, [](Stats pass) { return timeFigure(pass, pass.cpuMs); }),
        rowOf(CullingRows::tr("GPU"), stats, [](Stats pass) { return timeFigure(pass, pass.gpuMs); }),
    };
}

std::vector<FigureRow> reasonRows(const FrameStats& stats)
{
    const std::array reasons{std::pair(CullingRows::tr("%1 out of view"), &Culled::view),
                             std::pair(CullingRows::tr("%1 too far"), &Culled::distance),
                             std::pair(CullingRows::tr("%1 under water"), &Culled::underWater),
                             std::pair(CullingRows::tr("%1 not wanted"), &Culled::unwanted)};
    std::vector<FigureRow> rows;
    for (const auto& things : {std::pair(CullingRows::tr("Instances"), &PassStats::instancesCulled),
                               std::pair(CullingRows::tr("Tiles"), &PassStats::tilesCulled)}) {
        for (const auto& reason : reasons) {
            rows.push_back(rowOf(reason.first.arg(things.first), stats, [&](const PassStats& pass) {
                return countFigure(pass.*things.second.*reason.second);
            }));
        }
    }
    return rows;
}

std::vector<FigureRow> meshRows(const PassStats& pass)
{
    std::vector<FigureRow> rows;
    for (const MeshStats& mesh : pass.meshes) {
        if (mesh.instances == 0) {
            continue;
        }
        FigureRow& row = rows.emplace_back(FigureRow{toQString(mesh.name), {{toQString(mesh.name)}, {}}});
        std::int64_t triangles = 0;
        for (const LevelStats& level : mesh.levels) {
            triangles += level.triangles;
            row.figures.push_back(countFigure(level.instancesDrawn));
        }
        row.figures[1] = countFigure(triangles);
        for (const std::int64_t count :
             {mesh.culled.view, mesh.culled.distance, mesh.culled.underWater, mesh.culled.unwanted}) {
            row.figures.push_back(countFigure(count));
        }
    }
    return rows;
}

std::vector<FigureRow> drawRows(const std::vector<Draw>& draws, Pass pass)
{
    const bool severalViews =
        std::ranges::any_of(draws, [&](const Draw& draw) { return draw.key.pass == pass && draw.key.view > 0; });
    std::vector<FigureRow> rows;
    for (std::size_t index = 0; index < draws.size(); ++index) {
        const Draw& draw = draws[index];
        if (draw.key.pass != pass) {
            continue;
        }
        const QString title = messageText(draw.title);
        const std::optional<std::uint8_t> level = draw.key.subject.level;
        rows.push_back({QString::number(index),
                        {{QString::number(index + 1), static_cast<double>(index), theme::Role::Muted},
                         {severalViews ? inViewText(title, draw.key.view) : title},
                         level ? TableFigure{countText(*level), static_cast<double>(*level)} : TableFigure{{}, -1},
                         countFigure(draw.instances),
                         countFigure(draw.triangles),
                         countFigure(draw.pixels)}});
    }
    return rows;
}

} // namespace steading
