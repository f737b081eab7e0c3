// Reads a mesh's vertex (game/scene/models/mesh.h) and its instance (game/scene/instance.h), and animates the one by
// the other. Movement is a function of the tick and the instance alone, so a rewind shows it again exactly.

layout(location = 0) in vec3 meshPlace;
layout(location = 1) in uvec2 meshKind; // material, motion
layout(location = 2) in vec3 meshNormal;
layout(location = 3) in uint meshAppears;
layout(location = 4) in vec4 meshColour; // alpha is how much of the sky it sees

struct Instance {
    vec3 position;
    vec3 scale;
    vec2 heading; // sine and cosine of the yaw
    uint variation;
    uint progress;
    vec3 tint;
    uint pose;
    uint flags;
    float stride; // radians through the walk's cycle
};

#ifdef MERGED
uniform vec3 origin;

Instance readInstance()
{
    return Instance(origin, vec3(1.0), vec2(0.0, 1.0), 0u, 255u, vec3(1.0), 0u, 0u, 0.0);
}
#else
layout(location = 5) in int slot;
uniform usamplerBuffer instances;
uniform vec3 pivot;

Instance readInstance()
{
    uvec4 a = texelFetch(instances, slot * 2);
    uvec4 b = texelFetch(instances, slot * 2 + 1);
    vec3 toGo = vec3(ivec3(a.w << 16, a.w, b.x << 16) >> 16) / 4096.0 * (1.0 - blend);
    float yaw = float(b.x >> 16) * (tau / 65536.0);
    uvec4 size = uvec4(b.y, b.y >> 8, b.y >> 16, b.y >> 24) & 255u;
    float stride = (float(size.w) / 256.0 - length(toGo.xz) * float(b.w >> 24) / 8.0) * tau;
    return Instance(uintBitsToFloat(a.xyz) - toGo, vec3(1.0, float(size.y) * 0.01, 1.0) * float(size.x) * 0.01,
                    vec2(sin(yaw), cos(yaw)), size.z, size.w, vec3(uvec3(b.z, b.z >> 8, b.z >> 16) & 255u) / 255.0,
                    b.z >> 24, (b.w >> 16) & 255u, stride);
}
#endif

// The same for a tree's whole clump of leaves, and for every level of detail.
float foliageLot(Instance self)
{
    return float((self.variation + meshAppears) & 255u) / 255.0;
}

// A part of a site that is not built yet.
bool isToCome(Instance self)
{
    return (self.flags & FLAG_COMING) != 0u && (self.progress == 0u || meshAppears > self.progress);
}

bool shown(Instance self)
{
    uint material = meshKind.x;
    if (isToCome(self)) {
#ifdef PASS_SCENE
        return material != MATERIAL_TWIGS;
#else
        return false;
#endif
    }
    float lot = fract(foliageLot(self) * 7.0);
    if (material == MATERIAL_LEAVES || material == MATERIAL_BLOSSOM)
        return leafFall <= 0.02 + 0.96 * lot;
    if (material == MATERIAL_ANNUAL)
        return max(leafFall, snowCover * 2.0) <= 0.02 + 0.96 * lot;
    if (material == MATERIAL_TWIGS)
        return leafFall > 0.02;
    if (material == MATERIAL_FRUIT)
        return fruit > 0.02 + 0.96 * lot;
    return material == MATERIAL_NEEDLES || meshAppears <= self.progress;
}

vec3 turned(vec3 v, vec2 heading)
{
    return vec3(v.x * heading.y + v.z * heading.x, v.y, v.z * heading.y - v.x * heading.x);
}

#ifdef MERGED
void animate(Instance self, out vec3 place, out vec3 normal)
{
    place = self.position + meshPlace * VERTEX_UNIT;
    normal = meshNormal;
}
#else
// The joints of resources/models/people.model, as (y, z).
const vec2 hip = vec2(0.37, 0.0);
const vec2 shoulder = vec2(0.65, 0.0);

// A positive angle tips the top forwards, and so swings a hanging limb back.
void bend(inout vec3 place, inout vec3 normal, vec2 joint, float angle)
{
    float s = sin(angle);
    float c = cos(angle);
    mat2 turn = mat2(c, s, -s, c);
    place.yz = joint + turn * (place.yz - joint);
    normal.yz = turn * normal.yz;
}

// The angles of the left arm, the right arm, the left leg and the trunk (or an animal's neck).
vec4 posture(Instance self, float time)
{
    uint pose = self.pose;
    float stroke = fract(time * (pose == POSE_HAMMER ? 1.5 : 0.8));
    float lift = smoothstep(0.0, 0.7, stroke) * (1.0 - smoothstep(0.78, 0.9, stroke)); // slowly up, and quickly down
    float swing = sin(pose == POSE_WALK || pose == POSE_CARRY ? self.stride : time * 1.7);
    vec4 angles = vec4(0.04, -0.04, 0.0, 0.01) * swing;
    angles = pose == POSE_WALK ? vec4(-0.6 * swing, 0.5 * swing, 0.6 * swing, 0.05) : angles;
    angles = pose == POSE_CARRY ? vec4(-1.1, -1.1, 0.55 * swing, -0.03) : angles;
    angles = pose == POSE_CHOP ? vec4(vec2(-0.5 - 2.1 * lift), 0.2, 0.3 - 0.4 * lift) : angles;
    angles = pose == POSE_HOE ? vec4(vec2(-0.3 - 1.0 * lift), 0.25, 0.5 - 0.25 * lift) : angles;
    angles = pose == POSE_HAMMER ? vec4(-0.9, -0.8 - 1.4 * lift, 0.15, 0.22) : angles;
    angles = pose == POSE_FISH ? vec4(-0.9, -1.1 + 0.08 * swing, 0.15, 0.0) : angles;
    angles = pose == POSE_GATHER ? vec4(-1.2 + 0.4 * swing, -1.2 - 0.4 * swing, 0.15, 0.95 - 0.15 * lift) : angles;
    angles = pose == POSE_GRAZE ? vec4(0.0, 0.0, 0.0, 1.05 + 0.08 * swing) : angles;
    return angles + ((self.flags & FLAG_STOOPED) != 0u ? vec4(-0.2, -0.2, 0.0, 0.3) : vec4(0.0));
}

void moveLimbs(Instance self, float time, inout vec3 place, inout vec3 normal)
{
    uint motion = meshKind.y;
    vec4 angles = posture(self, time);
    bool arm = motion == MOTION_LEFT_ARM || motion == MOTION_RIGHT_ARM;
    bool leg = motion == MOTION_LEFT_LEG || motion == MOTION_RIGHT_LEG;
    if (leg) {
        // A shear, not a turn, so that it suits any number of legs under any hip. The foot that goes forward lifts.
        float side = motion == MOTION_LEFT_LEG ? 1.0 : -1.0;
        float below = max(pivot.x - place.y, 0.0);
        bool walking = self.pose == POSE_WALK || self.pose == POSE_CARRY;
        place.z -= below * angles.z * side;
        place.y += walking ? below * 0.16 * max(-cos(self.stride) * side, 0.0) : 0.0;
    } else {
        bend(place, normal, shoulder, arm ? (motion == MOTION_LEFT_ARM ? angles.x : angles.y) : 0.0);
        bend(place, normal, motion == MOTION_HEAD ? pivot.yz : hip, angles.w);
    }
}

void animate(Instance self, out vec3 place, out vec3 normal)
{
    uint motion = meshKind.y;
    float lot = float(self.variation) / 255.0;
    float time = showSeconds + lot * 23.0;
    place = meshPlace * VERTEX_UNIT;
    normal = meshNormal;
#ifdef JOINTED
    if (motion >= MOTION_TORSO && motion <= MOTION_HEAD)
        moveLimbs(self, seconds + lot * 23.0, place, normal);
    if (motion == MOTION_SPIN) {
        float angle = (self.flags & FLAG_ACTIVE) != 0u ? time * 0.8 : 0.5;
        mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
        place.xy = pivot.xy + turn * (place.xy - pivot.xy);
        normal.xy = turn * normal.xy;
    }
    if (motion == MOTION_BOB)
        place.y += 0.03 * sin(time * 1.3 + place.z * 0.5) + 0.04 * place.x * sin(time);
    if (motion == MOTION_BILLBOARD) {
        float size = clamp(distance(self.position, eye) / 45.0, 0.6, 2.5) * (1.0 + 0.05 * sin(time * 4.0));
        place = self.position + mat3(viewRight, viewUp, cross(viewRight, viewUp)) * place * size * self.scale.x;
        return;
    }
#endif
    place = turned(place * self.scale, self.heading);
    normal = turned(normalize(normal / self.scale), self.heading);
    float gust = sin(showSeconds * 1.4 - dot(self.position, windward) * 0.22 + lot * 2.5);
    vec3 lean = vec3(fract(lot * 13.0) - 0.5, 0.0, fract(lot * 29.0) - 0.5) * 0.1;
    vec3 sway = windward * (0.008 + 0.07 * wind * wind) * (0.5 + gust);
    place += self.position + (motion == MOTION_SWAY ? (lean + sway) * place.y : vec3(0.0));
}
#endif
