/* Builds small binary glTF files from JSON fragments, in which ' stands for ". */
#ifndef TESTS_FRONTEND_GL_ASSETS_GLTF_FIXTURE_H
#define TESTS_FRONTEND_GL_ASSETS_GLTF_FIXTURE_H

#include "tests/frontend-gl/render/render_fixture.h"

/* The default accessors:
 *    0  positions (0 0 0), (1 0 0), (0 2 0)     7  key times 0, 0.1, 2
 *    1  texture coordinates                     8  CUBICSPLINE translations for accessor 4
 *    2  weights                                 9  CUBICSPLINE rotations for accessor 4
 *    3  joints 0, 0, 1                         10  the corners of a unit square, in strip order
 *    4  key times 0, 2                         11  indices 0, 1, 3, 2
 *    5  rotations by 0 and 90 degrees about Z
 *    6  two inverse bind matrices
 * The default meshes: 0 has texture coordinates and material 0, 1 is skinned, and 2 has points. */

/* A scene with one node, for mesh 0. */
#define GLTF_SINGLE_NODE "'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}]"
/* A scene with the skinned mesh, the node "hip" (1) and its child "arm" (2). */
#define GLTF_RIG_NODES                                                                             \
    "'scenes':[{'nodes':[0,1]}],'nodes':[{'mesh':1,'skin':0},{'name':'hip','children':[2]},"       \
    "{'name':'arm','translation':[0,1,0]}]"
#define GLTF_RIG GLTF_RIG_NODES ",'skins':[{'joints':[1,2],'inverseBindMatrices':6}]"
/* The nodes of GLTF_RIG_NODES, with a clip that rotates both bones by 90 degrees in two seconds. */
#define GLTF_ANIMATED_RIG                                                                          \
    GLTF_RIG ",'animations':[{'name':'bend','samplers':[{'input':4,'output':5}],'channels':["      \
             "{'sampler':0,'target':{'node':1,'path':'rotation'}},"                                \
             "{'sampler':0,'target':{'node':2,'path':'rotation'}}]}]"

/* Writes "test.glb" and returns its path. `members` are top-level JSON members; the default
 * buffers, bufferViews, accessors, materials and meshes are added unless `members` has them. */
const char *gltf_write_file(const render_fixture *fixture, const char *members);
/* Asserts that each component of `actual` is within 0.05 of `expected`. */
void assert_vector_near(vec3s actual, vec3s expected);

#endif
