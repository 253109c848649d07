//! What each name in a Java file stands for.

use tree_sitter::Node;

/// The classes of the file, and the scopes that are open at one point in it.
pub struct Names<'a> {
    text: &'a str,
    classes: Vec<Class<'a>>,
    methods: Vec<&'a str>,
    scopes: Vec<Scope<'a>>,
}

#[derive(Clone)]
struct Class<'a> {
    /// `None` if it is anonymous.
    name: Option<&'a str>,
    parent: Option<&'a str>,
    /// Each with whether it is static.
    fields: Vec<(&'a str, bool)>,
}

enum Scope<'a> {
    Class(Class<'a>),
    Block { function: String, locals: Vec<&'a str> },
}

pub enum Meaning<'a> {
    /// A local of this function.
    Local(String),
    /// A static field of this class.
    Static(&'a str),
    /// A field of the object that this expression gives, if any expression can.
    Field(Option<String>),
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub fn declarators(node: Node) -> Vec<Node> {
    node.children_by_field_name("declarator", &mut node.walk()).collect()
}

pub fn has_modifier(node: Node, word: &str) -> bool {
    let modifiers = node.child(0).filter(|first| first.kind() == "modifiers");
    modifiers.is_some_and(|it| it.children(&mut it.walk()).any(|child| child.kind() == word))
}

pub fn is_class_body(node: Node) -> bool {
    matches!(node.kind(), "class_body" | "enum_body" | "interface_body")
}

/// `node` and all that is inside it, each with its depth.
pub fn descendants(node: Node) -> impl Iterator<Item = (Node, usize)> {
    let mut pending = vec![(node, 0)];
    std::iter::from_fn(move || {
        let (node, depth) = pending.pop()?;
        pending.extend(children(node).into_iter().map(|child| (child, depth + 1)));
        Some((node, depth))
    })
}

impl<'a> Names<'a> {
    pub fn new(text: &'a str, root: Node) -> Self {
        let mut names =
            Names { text, classes: Vec::new(), methods: Vec::new(), scopes: Vec::new() };
        let bodies = descendants(root).filter(|&(node, _)| is_class_body(node));
        names.classes = bodies.map(|(body, _)| names.class(body)).collect();
        let methods = descendants(root).filter(|(node, _)| node.kind() == "method_declaration");
        names.methods = methods.filter_map(|(node, _)| names.part(node, "name")).collect();
        names
    }

    /// Whether a method that is called by its bare name comes from outside the file.
    pub fn is_imported(&self, method: &str) -> bool {
        !self.methods.contains(&method)
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The text of the child of `node` that plays this part.
    pub fn part(&self, node: Node, part: &str) -> Option<&'a str> {
        node.child_by_field_name(part).map(|child| self.text(child))
    }

    fn class(&self, body: Node) -> Class<'a> {
        let owner = body.parent().expect("a body has an owner");
        let parent = (owner.child_by_field_name("superclass").and_then(|it| it.named_child(0)))
            .or(owner.child_by_field_name("type"))
            .and_then(|it| self.text(it).split('<').next()?.rsplit('.').next());
        let members = children(body).into_iter().flat_map(|member| match member.kind() {
            "enum_body_declarations" => children(member),
            _ => vec![member],
        });
        let fields = members.flat_map(|member| {
            let is_static =
                member.kind() == "constant_declaration" || has_modifier(member, "static");
            let names = declarators(member).into_iter().filter_map(|it| self.part(it, "name"));
            names.map(move |name| (name, is_static))
        });
        let name = self.part(owner, "name").filter(|_| owner.kind() != "enum_constant");
        Class { name, parent, fields: fields.collect() }
    }

    pub fn open_class(&mut self, body: Node) {
        self.scopes.push(Scope::Class(self.class(body)));
    }

    /// Opens a function if it is given one, and otherwise a block of the present one.
    pub fn open_block(&mut self, function: Option<String>) {
        let function = function.unwrap_or_else(|| match self.scopes.last() {
            Some(Scope::Block { function, .. }) => function.clone(),
            _ => self.class_name().unwrap_or("new").into(),
        });
        self.scopes.push(Scope::Block { function, locals: Vec::new() });
    }

    pub fn close(&mut self) {
        self.scopes.pop();
    }

    pub fn declare(&mut self, name: &'a str) {
        if let Some(Scope::Block { locals, .. }) = self.scopes.last_mut() {
            locals.push(name);
        }
    }

    /// The name of the innermost class, if it has one.
    pub fn class_name(&self) -> Option<&'a str> {
        self.scopes.iter().rev().find_map(|scope| match scope {
            Scope::Class(class) => Some(class.name),
            Scope::Block { .. } => None,
        })?
    }

    pub fn meaning(&self, name: &str) -> Option<Meaning<'a>> {
        let mut is_innermost = true;
        for scope in self.scopes.iter().rev() {
            match scope {
                Scope::Block { function, locals } if locals.contains(&name) => {
                    return Some(Meaning::Local(function.clone()));
                }
                Scope::Block { .. } => {}
                Scope::Class(class) => match self.field(class, name) {
                    Some((owner, true)) => return Some(Meaning::Static(owner.name?)),
                    Some(_) if is_innermost => return Some(Meaning::Field(Some("this".into()))),
                    Some(_) => {
                        return Some(Meaning::Field(class.name.map(|it| format!("{it}.this"))));
                    }
                    None => is_innermost = false,
                },
            }
        }
        None
    }

    /// The class that gives `class` this field, and whether it is static.
    fn field<'b>(&'b self, class: &'b Class<'a>, name: &str) -> Option<(&'b Class<'a>, bool)> {
        std::iter::successors(Some(class), |class| self.named(class.parent?))
            .take(self.classes.len())
            .find_map(|class| Some((class, class.fields.iter().find(|it| it.0 == name)?.1)))
    }

    fn named(&self, name: &str) -> Option<&Class<'a>> {
        self.classes.iter().find(|class| class.name == Some(name))
    }

    /// Each class that declares a field of this name, and whether it is static there.
    fn owners(&self, name: &str) -> impl Iterator<Item = (Option<&'a str>, bool)> {
        self.classes
            .iter()
            .filter_map(move |it| Some((it.name, it.fields.iter().find(|it| it.0 == name)?.1)))
    }

    /// The class of `object.name`, if that is a static field.
    pub fn static_owner(&self, object: Node, name: &str) -> Option<&'a str> {
        let class = match self.text(object) {
            "this" => self.class_name()?,
            _ if self.is_value(object) => {
                let (owners, are_static): (Vec<_>, Vec<_>) = self.owners(name).unzip();
                return if are_static == [true] { owners[0] } else { None };
            }
            path => path.rsplit('.').next()?.trim(),
        };
        self.field(self.named(class)?, name).filter(|&(_, is_static)| is_static)?.0.name
    }

    /// What to call a static field: its own name, unless another class has one like it.
    pub fn static_name(&self, owner: &str, name: &str) -> String {
        match self.owners(name).filter(|&(_, is_static)| is_static).count() {
            1 => name.into(),
            _ => format!("{owner}.{name}"),
        }
    }

    /// Whether what stands before a dot is an object, and not a class or `super`.
    pub fn is_value(&self, node: Node) -> bool {
        let (name, is_variable) = match (node.kind(), self.part(node, "field")) {
            ("identifier", _) => (self.text(node), self.meaning(self.text(node)).is_some()),
            ("field_access", Some(name)) => (name, self.owners(name).next().is_some()),
            (kind, _) => return kind != "super" && !kind.contains("type"),
        };
        is_variable || !(name.starts_with(char::is_uppercase) || self.named(name).is_some())
    }
}
