#include "game/scene/models/expression.h"
#include "game/scene/models/portrait.h"
#include "tests/game/scene/sample_scene.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <glm/geometric.hpp>

#include <algorithm>
#include <fstream>

namespace steading::scene::model_test {
namespace {

Result<std::shared_ptr<const ModelLibrary>> load(const std::string& text)
{
    return ModelLibrary::load(
        {{"palette.model", "colour red ff0000\ncolour slate 555555 stage 4"}, {"test.model", text}}, 1);
}

Model modelOf(const std::string& text)
{
    const auto library = load(text);
    if (!library)
        throw std::runtime_error(library.error().english());
    return (*library)->all().front();
}

std::ptrdiff_t verticesShown(const Model& model, std::uint8_t progress)
{
    return std::ranges::count_if(model.levels[0].vertices,
                                 [&](const Vertex& vertex) { return vertex.shownAt(progress); });
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void aStyleRepaintsAModelAndItsVariantsAndNothingElse()
    {
        const std::string models = "model hut\n box 0 0 0 1 1 1 red\nmodel hut_2\n box 0 0 0 1 2 1 red\n"
                                   "model hut_link\n box 0 0 0 1 1 1 red\n";
        const auto library = *load(models + "style grey hut\n repaint slate red\n repaint red slate");
        const auto colourOf = [&](const char* name) {
            return (*library)[library->find(name).value()].levels[0].vertices.front().colour;
        };
        QVERIFY(colourOf("hut")[1] == 0 && colourOf("grey_hut")[1] > 0 && colourOf("grey_hut_2")[1] > 0);
        QVERIFY(!library->find("grey_hut_link"));
        QVERIFY(!load(models + "style grey shed") && !load(models + "style grey hut\n repaint mauve red"));
        QVERIFY(!load(models + "style grey hut\n box 0 0 0 1 1 1 red"));
    }

    void aStyleAddsToEachUseOfAKit()
    {
        const std::string models = "kit post h\n box 0 0 0 1 h 1 red\nkit cap\n box 0 h 0 1 1 1 red\n"
                                   "model fence\n use post 0 0 0 3 repeat 2 2 0 0\n";
        const auto library = *load(models + "style capped fence\n add cap post");
        const Model& plain = (*library)[library->find("fence").value()];
        const Model& capped = (*library)[library->find("capped_fence").value()];
        QCOMPARE(capped.levels[0].triangles(), 2 * plain.levels[0].triangles());
        QCOMPARE(capped.bounds.high.y, plain.bounds.high.y + 1);
        QVERIFY(load(models + "style doubled fence\n add post post"));
        QVERIFY(!load(models + "style capped fence\n add cap") && !load(models + "style capped fence\n add hat post"));
    }

    void evaluatesArithmetic()
    {
        const Variables variables{{"w", 3.0F}};
        QCOMPARE(evaluate("-w/2+.25", variables), -1.25F);
        QCOMPARE(evaluate("10-w-2*(w-1)", variables), 3.0F);
        for (const char* wrong : {"", "w+", "(w", "2w", "h", "1/0", "w)"})
            QVERIFY2(!evaluate(wrong, variables), wrong);
    }

    void repeatsAndMirrorsKitsWithArguments()
    {
        const Model model = modelOf("model fence\n use post 1 0 0  2 red repeat 3 1 0 0 mirror x\n"
                                    "kit post h paint\n box 0 0 0  .5 h*2 .5 paint");
        QCOMPARE(model.levels[0].triangles(), 6 * 10);
        QCOMPARE(model.bounds.low.x, -3.25F);
        QCOMPARE(model.bounds.high, glm::vec3(3.25F, 4, 0.25F));
    }

    void everyFaceLooksOutwards_data()
    {
        QTest::addColumn<QString>("shape");
        for (const char* shape :
             {"box 0 -1 0 2 2 2 red both", "gable 0 -1 0 2 2 2 red", "cone 0 -1 0 2 2 red both",
              "cylinder 0 -1 0 2 2 red", "ball 0 0 0 2 2 2 red sides 7", "beam -1 -1 -1 1 1 1 1 red both",
              "beam 0 0 -1 0 0 1 1 red sides 5 ends red", "panel 0 0 1 1 1 red mirror z",
              "panel 0 0 1 1 1 red sides 6 ring 3", "strap 1 1 1 -1 0 .1 red mirror x"})
            QTest::newRow(shape) << shape;
    }

    void everyFaceLooksOutwards()
    {
        QFETCH(const QString, shape);
        const Mesh mesh = modelOf("model solid\n" + shape.toStdString()).levels[0];
        QVERIFY(!mesh.indices.empty());
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[first + n]].place(); };
            const glm::vec3 wound = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
            QVERIFY(glm::dot(wound, corner(0)) > 0);
            QVERIFY(glm::dot(wound, mesh.vertices[mesh.indices[first]].facing()) > 0);
        }
    }

    void givesEachLevelItsOwnParts()
    {
        const Model model = modelOf("model post\n box 0 0 0 1 1 1 red at 01\n levels 0\n box 0 1 0 1 1 1 red");
        QCOMPARE(model.levels[0].triangles(), 20);
        QCOMPARE(model.levels[1].triangles(), 10);
        QCOMPARE(model.levels[2].triangles(), 0);
    }

    void bakesShadeUnderAnOverhang()
    {
        const auto lightAtTopOfWall = [](const std::string& more) {
            const Mesh mesh = modelOf("model hut\n box 0 0 0 2 2 2 red\n" + more).levels[0];
            return std::ranges::find_if(mesh.vertices,
                                        [](const Vertex& v) { return v.place().y == 2 && v.normal[2] > 100; })
                ->light;
        };
        QVERIFY(lightAtTopOfWall("box 0 2 0 3 .2 3 slate") < lightAtTopOfWall("") * 2 / 3);
    }

    void namesTheLineOfAMistake_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) { QTest::newRow(message) << text << message; };
        row("model a\n\n box 0 0 0 1 1 1 slat", "test.model:3: unknown colour 'slat'; did you mean 'slate'?");
        row("model a\n box 0 0 0 1 1", "test.model:2: the line ends too soon, after '1'");
        row("model a\n box 0 0 0 1 x 1 red", "test.model:2: 'x' is not a usable number");
        row("box 0 0 0 1 1 1 red", "test.model:1: 'box' must follow a 'model' or 'kit' line");
        row("model a\nmodel a", "test.model:2: 'a' is defined twice");
        row("model a\n use b 0 0 0\nkit b\n use b 0 0 0", "test.model:4: kits nest too deeply: does one use itself?");
        row("model a\n box 0 0 0 1 1 1 red ring 64 ring 64 ring 64", "test.model:2: too many copies");
        row("model a\n beam 0 0 0 0 0 0 1 red", "test.model:2: its two ends are the same point");
        row("model a\n sound lom .2 every 3", "test.model:2: unknown sound 'lom'; did you mean 'loom'?");
        row("model a\n sound loom 2 every 3", "test.model:2: a sound's gain is above 0, and at most 1");
        row("model a\n sound loom .2 every 0", "test.model:2: 0 is not between 1 and 3600");
        row("model a\n sound loom .2 sometimes", "test.model:2: unknown timing 'sometimes'");
        row("colour blue 00f", "test.model:1: '00f' is not six hexadecimal digits");
        row("model a\nlook b nothing", "test.model:2: unknown model 'nothing'");
    }

    void namesTheLineOfAMistake()
    {
        QFETCH(const QString, text);
        const auto library = load(text.toStdString());
        QVERIFY(!library);
        QTEST(QString::fromStdString(library.error().english()), "message");
    }

    void reportsAModelOverItsBudget()
    {
        const auto library = load("model a budget 9\n box 0 0 0 1 1 1 red\nmodel b budget 10\n box 0 0 0 1 1 1 red");
        QCOMPARE((*library)->overBudget(), std::vector<std::string>{"a: 10 triangles, over its budget of 9"});
    }

    void builtInModelsKeepTheirBudgetsAndGetCheaperWithDistance()
    {
        QCOMPARE(builtInModels()->overBudget(), std::vector<std::string>{});
        for (const Model& model : builtInModels()->all()) {
            QVERIFY2(model.levels[0].triangles() > 0, model.name.c_str());
            QVERIFY2(model.levels[1].triangles() <= model.levels[0].triangles(), model.name.c_str());
            QVERIFY2(model.levels[2].triangles() <= model.levels[1].triangles(), model.name.c_str());
        }
    }

    void everyBuildingRisesInStages()
    {
        // Ornaments grow up whole, as surroundings_reports_test shows.
        std::string ornaments;
        for (const ArtFile& file : builtInArt("models"))
            ornaments += file.name.starts_with("ornaments_") ? file.text : "";
        for (const Model& model : builtInModels()->all()) {
            if (model.footprint.x == 0 || model.name == "cart" ||
                ornaments.find("model " + model.name + ' ') != std::string::npos)
                continue;
            QVERIFY2(verticesShown(model, 0) == 0, model.name.c_str());
            QVERIFY2(verticesShown(model, 120) > 0, model.name.c_str());
            QVERIFY2(verticesShown(model, 250) > verticesShown(model, 120), model.name.c_str());
        }
    }

    void aBuildingsDoorTurnsWithItsFacing()
    {
        const Instance west = standOn(*builtInModels(), *builtInModels()->find("barn"),
                                      Footprint::over({{10, 10}, {15, 14}}, Facing::West), 2);
        QCOMPARE(west.position, glm::vec3(13, 2, 12.5F));
        QCOMPARE(west.scaling(), glm::vec3(1));
        QVERIFY(glm::distance(turned({0, 0, 1}, west.yawRadians()), glm::vec3(-1, 0, 0)) < 1e-3F);
    }

    void drawsAPortraitOnAClearSquare()
    {
        const Image image = portraitOf(modelOf("model cube\n box 0 0 0 1 1 1 red"), 32);
        QCOMPARE(image.pixels.front().alpha, 0);
        const Colour middle = image.pixels[16 * 32 + 16];
        QVERIFY(middle.alpha == 255 && middle.red > 100 && middle.green == 0);
    }

    void noticesAnEditedFileOnce()
    {
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        std::filesystem::create_directory(root / "models");
        ArtFolder art("models", root, {});
        QVERIFY(!art.changes());
        std::ofstream(root / "models/mine.model") << "model menhir\n box 0 0 0 1 9 1 masonry\n";
        std::ofstream(root / "models/mine.model~") << "an editor's backup";
        const auto library = ModelLibrary::load(art.changes().value());
        QVERIFY(library && (*library)->find("menhir") && (*library)->find("cottage"));
        QVERIFY(!art.changes());
    }
};
STEADING_SUITE(ModelTest);

} // namespace steading::scene::model_test

#include "model_test.moc"
