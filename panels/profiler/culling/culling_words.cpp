#include "panels/profiler/culling/culling_words.h"

#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <QCoreApplication>

#include <array>
#include <cmath>

namespace steading {

using namespace scene;

namespace {

struct CullingWords {
    Q_DECLARE_TR_FUNCTIONS(CullingWords)
};

QString cellsText(float cells)
{
    return decimalText(cells, 1);
}

QString clearanceText(const CullNumbers& numbers)
{
    const std::array sides{CullingWords::tr("left side"), CullingWords::tr("right side"), CullingWords::tr("bottom"),
                           CullingWords::tr("top"),       CullingWords::tr("far end"),    CullingWords::tr("near end")};
    return (numbers.value < 0 ? CullingWords::tr("%1: the middle is %2 cells outside, and the bounds reach %3.")
                              : CullingWords::tr("%1: the middle is %2 cells inside, and the bounds reach %3."))
        .arg(sides.at(static_cast<std::size_t>(numbers.side)), cellsText(std::abs(numbers.value)),
             cellsText(numbers.limit));
}

QString distanceText(const CullNumbers& numbers)
{
    return numbers.value == numbers.distance
               ? CullingWords::tr("%1 cells from the eye.").arg(cellsText(numbers.distance))
               : CullingWords::tr("%1 cells from the eye, which count as %2.")
                     .arg(cellsText(numbers.distance), cellsText(numbers.value));
}

QString numbersText(const CullCheck& check)
{
    const CullNumbers& numbers = check.numbers;
    switch (check.test) {
    case CullTest::InView:
        return CullingWords::tr("Frustum, %1").arg(clearanceText(numbers));
    case CullTest::ShadesPicture:
        return CullingWords::tr("Shadow in the picture, %1").arg(clearanceText(numbers));
    case CullTest::PastFinerCascade:
        return CullingWords::tr("It reaches out to %1 in the finer cascade, which serves up to %2.")
            .arg(decimalText(numbers.value, 2), decimalText(numbers.limit, 2));
    case CullTest::AboveWater:
        return CullingWords::tr("Its top is at height %1, and the water at %2.")
            .arg(cellsText(numbers.value), cellsText(numbers.limit));
    case CullTest::Merging:
        return distanceText(numbers) + u' ' +
               CullingWords::tr("Scenery is merged beyond %1.").arg(cellsText(numbers.limit));
    case CullTest::Level:
        return distanceText(numbers) + u' ' +
               (std::isinf(numbers.limit) ? CullingWords::tr("That is the last level.")
                                          : CullingWords::tr("This level ends at %1.").arg(cellsText(numbers.limit)));
    default:
        return {};
    }
}

} // namespace

QString passText(Pass pass)
{
    return messageText(infoOf(pass).title);
}

QStringList passTexts()
{
    QStringList texts;
    for (const Pass pass : allPasses) {
        texts << passText(pass);
    }
    return texts;
}

QColor passColour(Pass pass)
{
    return theme::seriesColour(static_cast<std::size_t>(pass));
}

QString inViewText(const QString& text, std::size_t view)
{
    return CullingWords::tr("%1 (view %2)").arg(text).arg(view + 1);
}

std::vector<std::pair<QString, bool DrawnParts::*>> namedParts()
{
    return {{CullingWords::tr("Terrain"), &DrawnParts::terrain},
            {CullingWords::tr("Water"), &DrawnParts::water},
            {CullingWords::tr("Trees and buildings"), &DrawnParts::scenery},
            {CullingWords::tr("People and animals"), &DrawnParts::movers},
            {CullingWords::tr("Particles"), &DrawnParts::particles},
            {CullingWords::tr("Sky"), &DrawnParts::sky}};
}

QStringList alterationTexts(const DrawSettings& switches)
{
    QStringList off;
    for (const Pass pass : allPasses) {
        off << (switches.parts.has(pass) ? QString() : passText(pass));
    }
    for (const auto& [title, part] : namedParts()) {
        off << (switches.parts.*part ? QString() : title);
    }
    off << (switches.cull ? QString() : CullingWords::tr("Culling"));
    off.removeAll(QString());

    const Inspection& inspection = switches.inspection;
    QStringList texts;
    const auto addIf = [&](bool altered, const QString& text) {
        if (altered) {
            texts << text;
        }
    };
    addIf(inspection.pass != Inspection().pass, messageText(infoOf(inspection.pass).picture));
    addIf(inspection.shading != Shading::Lit, messageText(titleOf(inspection.shading)));
    addIf(inspection.lastDraw.has_value(), CullingWords::tr("Stopped at a draw"));
    addIf(switches.freezeCulling, CullingWords::tr("Culling is frozen"));
    addIf(switches.showBounds, CullingWords::tr("Bounds are shown"));
    addIf(!off.isEmpty(), CullingWords::tr("Switched off: %1").arg(off.join(QStringLiteral(", "))));
    return texts;
}

QString failureText(const CullCheck& check)
{
    switch (check.test) {
    case CullTest::PassOn:
        return CullingWords::tr("the pass is switched off");
    case CullTest::PassNeeded:
        return CullingWords::tr("nothing of this pass could be seen");
    case CullTest::PartOn:
        return CullingWords::tr("its part is switched off");
    case CullTest::InSight:
        return CullingWords::tr("its chunk is out of sight");
    case CullTest::Casts:
        return CullingWords::tr("it has no shadow or reflection at this quality");
    case CullTest::InView:
        return check.ofChunk ? CullingWords::tr("its chunk is outside the frustum")
                             : CullingWords::tr("it is outside the frustum");
    case CullTest::ShadesPicture:
        return CullingWords::tr("its shadow misses the picture");
    case CullTest::PastFinerCascade:
        return CullingWords::tr("the finer cascade has it");
    case CullTest::AboveWater:
        return CullingWords::tr("it is under water");
    case CullTest::HasMesh:
        return CullingWords::tr("it has no mesh this far off");
    case CullTest::Merging:
    case CullTest::Level:
        break;
    }
    return {};
}

QString checkText(const CullCheck& check)
{
    const QString numbers = numbersText(check);
    if (numbers.isEmpty()) {
        return check.passed ? QString() : CullingWords::tr("Left out: %1.").arg(failureText(check));
    }
    return check.ofChunk ? CullingWords::tr("Its chunk: %1").arg(numbers) : numbers;
}

} // namespace steading
