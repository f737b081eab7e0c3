#include "game/scene_builder/carts.h"

#include "game/sim/jobs/job.h"
#include "game/world/logistics/cart_routes.h"

#include <algorithm>

namespace steading::scene_builder {
namespace {

/// As a share of a heap on the ground.
constexpr float widthOfALoad = 0.62F;

/// The goods lie in one heap on a short bed, and in two on a long one.
void addCartload(const SceneContext& context, const Citizen& carter, TaskKind task, const scene::Instance& cart,
                 EntityRef owner)
{
    const ModelLookup& lookup = context.modelLookup;
    const scene::Model& model = (*lookup.models)[cart.model];
    const float halfLength = model.pivot.z - model.bounds.low.z;
    const float across = (model.bounds.low.x + model.bounds.high.x) / 2;
    const bool isLong = halfLength > widthOfALoad;
    const Look& look = lookup.heaps[carter.load.good.index()];
    const int share =
        std::min(100 * carter.load.amount / std::max(cartload(context.rules, task, carter.load.good), 1), 100);
    scene::Instance heap = cart;
    heap.model = look.model;
    heap.tint = {look.tint.red, look.tint.green, look.tint.blue};
    heap.pose = scene::ModelPose::Stand;
    heap.progress = static_cast<std::uint8_t>(scene::Instance::complete * (40 + share * 6 / 10) / 100);
    heap.setScale(isLong ? widthOfALoad * 1.25F : widthOfALoad);
    for (int heaps = isLong ? 2 : 1; heaps > 0; --heaps) {
        const float along = isLong ? (static_cast<float>(heaps) - 1.5F) * halfLength * 0.9F : 0;
        heap.position =
            cart.position + scene::turned(glm::vec3(across, model.pivot.y, model.pivot.z + along), cart.yawRadians());
        context.props.add(heap, owner);
    }
}

} // namespace

TaskKind cartWith(const World& world, const Citizen& citizen)
{
    const Rules& rules = *world.rules;
    if (citizen.job.task && rules[citizen.job.task].cart.load > 0)
        return citizen.job.task;
    const bool overloaded = citizen.load.good && citizen.load.amount > mostCarried(rules, citizen, citizen.load.good);
    const Building* yard = overloaded ? world.state.buildings.find(citizen.workplace) : nullptr;
    return yard != nullptr ? cartTaskOf(rules, rules[yard->kind]) : TaskKind{};
}

void addCart(const SceneContext& context, const Citizen& carter, TaskKind task, scene::Instance body)
{
    const EntityRef owner = EntityRef::of(EntityKind::Citizen, context.world.state.citizens.idOf(carter));
    const Look& look = context.modelLookup.carts[task.index()];
    body.model = look.model;
    body.tint = {look.tint.red, look.tint.green, look.tint.blue};
    body.flags = 0;
    body.setScale(1);
    context.props.add(body, owner);
    if (carter.load.good)
        addCartload(context, carter, task, body, owner);
}

} // namespace steading::scene_builder
