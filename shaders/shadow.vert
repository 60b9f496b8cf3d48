#include "vertex.glsl"

void main() {
    gl_Position = u_to_clip * get_skinned_position(get_skin_matrix());
}
