// A model in one colour: the outline of what is selected, the ghost of what is being placed, or a dark spot under it.
#include "frame.glsl"

uniform vec4 colour;
VARYING vec4 painted;

#ifdef VERTEX
#include "instance.glsl"

uniform vec2 pixelOffset;
uniform float relief; // how much of the model's own colour and shading shows

void main()
{
    Instance self = readInstance();
#ifdef BLOB
    // A fan of six triangles, darkest in the middle.
    float angle = float(gl_VertexID / 3 + gl_VertexID % 3) * tau / 6.0;
    float rim = gl_VertexID % 3 == 0 ? 0.0 : 1.0;
    vec3 offset = vec3(sin(angle), 0.0, cos(angle)) * rim * 0.42 - vec3(toSun.x, 0.0, toSun.z) * 0.16;
    gl_Position = toClip * vec4(self.position + offset * self.scale + normalize(eye - self.position) * 0.25, 1.0);
    painted = colour * (1.0 - rim);
#else
    vec3 place;
    vec3 normal;
    animate(self, place, normal);
    place.y = max(place.y, self.position.y - 0.05); // footings reach far underground
    gl_Position = toClip * vec4(shown(self) ? place : self.position, 1.0);
    gl_Position.xy += pixelOffset * pixel * 2.0 * gl_Position.w;
    vec3 own = mix(colour.rgb, meshColour.rgb, 0.45) * (0.8 + 0.35 * dot(normal, toSun));
    painted = vec4(mix(colour.rgb, own, relief), 1.0) * colour.a;
#endif
}
#else
out vec4 result;

void main()
{
    result = painted;
}
#endif
