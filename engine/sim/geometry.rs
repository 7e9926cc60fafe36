//! Shapes, and the questions that games ask of them: do they meet, is one inside the other, on which side of a
//! plane is it, and how far along a ray.

use glam::{BVec3, Vec2, Vec3};

/// A 2D game's world, in its own pixels with y down. It is scaled to fit the window.
pub const FIELD: Vec2 = Vec2::new(800.0, 600.0);

/// How much of the second shape lies in the first. Solids that touch do intersect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Containment {
    /// They do not meet.
    Disjoint,
    /// They overlap in part.
    Intersects,
    /// The second lies wholly inside.
    Contains,
}

impl Containment {
    #[doc(hidden)]
    pub fn of(intersects: bool, contains: bool) -> Self {
        match (intersects, contains) {
            (_, true) => Self::Contains,
            (true, false) => Self::Intersects,
            (false, false) => Self::Disjoint,
        }
    }
}

/// Where a shape lies, as a plane sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Wholly on the side that the normal points to.
    Front,
    /// Wholly on the other side.
    Back,
    /// On both sides.
    Intersecting,
}

/// A rectangle for collisions. macroquad's `Rect` is the one for drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The corner with the least x and y.
    pub min: Vec2,
    /// The opposite corner.
    pub max: Vec2,
}

impl Rect {
    /// From its centre and its size.
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    /// Rectangles that share only an edge do not intersect.
    pub fn intersects(self, other: Rect) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// If this rectangle moves by `motion`, after what fraction of the move does it first meet `other`?
    /// Testing the whole move, not just its end, is what stops a fast missile from tunnelling.
    pub fn sweep(self, motion: Vec2, other: Rect) -> Option<f32> {
        // Shrink this rectangle to a point and grow the other to match. The move is then a ray.
        let grown = Aabb { min: (other.min - self.max).extend(0.0), max: (other.max - self.min).extend(0.0) };
        Ray { origin: Vec3::ZERO, direction: motion.extend(0.0) }.to_box(grown).filter(|&time| time <= 1.0)
    }
}

/// A ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sphere {
    /// Its middle.
    pub centre: Vec3,
    /// Half its width.
    pub radius: f32,
}

impl Sphere {
    /// Whether the two meet.
    pub fn intersects_sphere(self, other: Sphere) -> bool {
        self.centre.distance_squared(other.centre) <= square(self.radius + other.radius)
    }

    /// Whether the two meet.
    pub fn intersects_box(self, other: Aabb) -> bool {
        let nearest = self.centre.clamp(other.min, other.max);
        self.centre.distance_squared(nearest) <= square(self.radius)
    }

    /// A point on the surface intersects.
    pub fn contains_point(self, point: Vec3) -> Containment {
        let distance_squared = self.centre.distance_squared(point);
        let radius_squared = square(self.radius);
        Containment::of(distance_squared <= radius_squared, distance_squared < radius_squared)
    }

    /// How much of the other lies in it.
    pub fn contains_sphere(self, other: Sphere) -> Containment {
        let room = self.radius - other.radius;
        let inside = room >= 0.0 && self.centre.distance_squared(other.centre) <= square(room);
        Containment::of(self.intersects_sphere(other), inside)
    }

    /// How much of the box lies in it.
    pub fn contains_box(self, other: Aabb) -> Containment {
        let inside = other.corners().iter().all(|&corner| self.contains_point(corner) != Containment::Disjoint);
        Containment::of(self.intersects_box(other), inside)
    }

    /// As [`Rect::sweep`], for spheres.
    pub fn sweep(self, motion: Vec3, other: Sphere) -> Option<f32> {
        let grown = Sphere { centre: other.centre, radius: other.radius + self.radius };
        Ray { origin: self.centre, direction: motion }.to_sphere(grown).filter(|&time| time <= 1.0)
    }
}

/// A box whose edges run along the axes: an axis-aligned bounding box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    /// The corner with the least x, y and z.
    pub min: Vec3,
    /// The opposite corner.
    pub max: Vec3,
}

impl Aabb {
    /// From its centre and its size.
    pub fn around(centre: Vec3, size: Vec3) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    /// The smallest box that holds all the points.
    pub fn holding(points: impl IntoIterator<Item = Vec3>) -> Self {
        let empty = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };
        points.into_iter().fold(empty, |so_far, point| Self { min: so_far.min.min(point), max: so_far.max.max(point) })
    }

    /// Bits 0, 1 and 2 of a corner's index say whether its x, y and z are the larger ones.
    pub fn corners(self) -> [Vec3; 8] {
        std::array::from_fn(|i| Vec3::select(BVec3::new(i & 1 > 0, i & 2 > 0, i & 4 > 0), self.max, self.min))
    }

    /// Whether the two meet.
    pub fn intersects_box(self, other: Aabb) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// A point on the surface is contained.
    pub fn contains_point(self, point: Vec3) -> Containment {
        self.contains_box(Aabb { min: point, max: point })
    }

    /// How much of the other lies in it.
    pub fn contains_box(self, other: Aabb) -> Containment {
        let inside = self.min.cmple(other.min).all() && other.max.cmple(self.max).all();
        Containment::of(self.intersects_box(other), inside)
    }

    /// How much of the sphere lies in it.
    pub fn contains_sphere(self, other: Sphere) -> Containment {
        let bounds = Aabb::around(other.centre, Vec3::splat(2.0 * other.radius));
        Containment::of(other.intersects_box(self), self.contains_box(bounds) == Containment::Contains)
    }
}

/// The points where `normal · point + d` is 0. The normal has length 1 and points to the front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// It stands at right angles to the plane.
    pub normal: Vec3,
    /// How far the origin is in front of the plane.
    pub d: f32,
}

impl Plane {
    /// From one of its points and a normal of any length.
    pub fn through(point: Vec3, normal: Vec3) -> Self {
        let normal = normal.normalize();
        Self { normal, d: -normal.dot(point) }
    }

    /// Positive in front of the plane and negative behind it.
    pub fn distance(self, point: Vec3) -> f32 {
        self.normal.dot(point) + self.d
    }

    /// On which side the sphere lies.
    pub fn side_of_sphere(self, sphere: Sphere) -> Side {
        match self.distance(sphere.centre) {
            distance if distance > sphere.radius => Side::Front,
            distance if distance < -sphere.radius => Side::Back,
            _ => Side::Intersecting,
        }
    }

    /// The side of a box or a frustum, given its corners.
    pub fn side_of_corners(self, corners: &[Vec3]) -> Side {
        if corners.iter().all(|&corner| self.distance(corner) > 0.0) {
            Side::Front
        } else if corners.iter().all(|&corner| self.distance(corner) < 0.0) {
            Side::Back
        } else {
            Side::Intersecting
        }
    }
}

/// Each method gives the distance to the first hit, in lengths of `direction`: 0 from inside, `None` for a miss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// Which way it goes.
    pub direction: Vec3,
}

impl Ray {
    /// The point that is this far along it.
    pub fn at(self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// From either side.
    pub fn to_plane(self, plane: Plane) -> Option<f32> {
        let distance = -plane.distance(self.origin) / plane.normal.dot(self.direction);
        (distance.is_finite() && distance >= 0.0).then_some(distance)
    }

    /// To its surface.
    pub fn to_sphere(self, sphere: Sphere) -> Option<f32> {
        if sphere.contains_point(self.origin) != Containment::Disjoint {
            return Some(0.0);
        }
        // Go to where the ray passes closest to the centre, then back to the surface by Pythagoras.
        let length_squared = self.direction.length_squared();
        let closest = (sphere.centre - self.origin).dot(self.direction) / length_squared;
        let depth_squared = square(sphere.radius) - self.at(closest).distance_squared(sphere.centre);
        (closest > 0.0 && depth_squared >= 0.0).then(|| closest - (depth_squared / length_squared).sqrt())
    }

    /// To its surface.
    pub fn to_box(self, other: Aabb) -> Option<f32> {
        // A box has two faces on each axis.
        let axes = [0, 1, 2].map(|i| {
            [(self.origin[i] - other.max[i], self.direction[i]), (other.min[i] - self.origin[i], -self.direction[i])]
        });
        enter(axes.as_flattened().iter().copied())
    }

    /// To its surface.
    pub fn to_frustum(self, frustum: &Frustum) -> Option<f32> {
        enter(frustum.faces.iter().map(|face| (face.distance(self.origin), face.normal.dot(self.direction))))
    }
}

/// A solid is the space behind all its faces, and a ray hits it if it has entered every face before it leaves any.
/// For each face, give how far in front of it the ray starts, and how fast that grows.
fn enter(faces: impl Iterator<Item = (f32, f32)>) -> Option<f32> {
    let mut enters = 0.0_f32;
    let mut leaves = f32::INFINITY;
    for (height, climb) in faces {
        if height > 0.0 && climb >= 0.0 {
            return None;
        } else if height > 0.0 {
            enters = enters.max(-height / climb);
        } else if climb > 0.0 {
            leaves = leaves.min(-height / climb);
        }
    }
    (enters <= leaves).then_some(enters)
}

/// What a camera sees: a pyramid without its tip. It is tested one face at a time, so a shape just outside an edge
/// may count as intersecting. For culling that errs on the safe side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frustum {
    /// Their fronts face outwards.
    pub faces: [Plane; 6],
    /// In the order of [`Aabb::corners`]: left to right, bottom to top, near to far.
    pub corners: [Vec3; 8],
}

impl Frustum {
    /// Whether the camera sees the point.
    pub fn contains_point(&self, point: Vec3) -> Containment {
        self.contains_corners(&[point])
    }

    /// How much of the sphere it sees.
    pub fn contains_sphere(&self, sphere: Sphere) -> Containment {
        self.contains(|face| face.side_of_sphere(sphere))
    }

    /// How much of the box it sees.
    pub fn contains_box(&self, other: Aabb) -> Containment {
        self.contains_corners(&other.corners())
    }

    /// How much it sees of the shape with these corners.
    pub fn contains_corners(&self, corners: &[Vec3]) -> Containment {
        self.contains(|face| face.side_of_corners(corners))
    }

    fn contains(&self, side: impl Fn(Plane) -> Side) -> Containment {
        let mut answer = Containment::Contains;
        for face in self.faces {
            match side(face) {
                Side::Front => return Containment::Disjoint,
                Side::Intersecting => answer = Containment::Intersects,
                Side::Back => {}
            }
        }
        answer
    }
}

fn square(x: f32) -> f32 {
    x * x
}
