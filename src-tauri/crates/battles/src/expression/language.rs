//! The part of Rhai that a pack may use: no statements, no loops, and a handful of functions. So the work in an
//! expression is bounded by its length, and the values it reads are known before it runs.

use std::sync::LazyLock;

use rhai::packages::{ArithmeticPackage, BasicStringPackage, LogicPackage, Package};
use rhai::{
    AST, ASTNode, Array, Dynamic, Engine, EvalAltResult, Expr, OptimizationLevel, Position, Scope,
    Stmt,
};

const MAX_SOURCE: usize = 1_000;
pub(crate) const MAX_LIST: usize = 256;
const FUNCTIONS: [&str; 6] = ["abs", "contains", "join", "len", "max", "min"];

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicStringPackage::new().register_into_engine(&mut engine);
    engine
        .register_fn("len", |list: &mut Array| list.len() as i64)
        .register_fn("contains", |list: &mut Array, wanted: Dynamic| {
            list.iter().any(|item| same(item, &wanted))
        })
        .register_fn("join", |list: &mut Array| {
            list.iter()
                .map(Dynamic::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        })
        .register_fn("+", |first: Array, second: Array| [first, second].concat())
        .set_optimization_level(OptimizationLevel::None)
        .set_allow_looping(false)
        .set_allow_switch_expression(false)
        .set_allow_statement_expression(false)
        .set_fail_on_invalid_map_property(true)
        .set_max_operations(5_000)
        .set_max_expr_depths(48)
        .set_max_string_size(50_000)
        .set_max_array_size(MAX_LIST);
    engine
});

fn same(one: &Dynamic, other: &Dynamic) -> bool {
    match (one.as_int(), other.as_int()) {
        (Ok(one), Ok(other)) => one == other,
        _ => {
            matches!((one.as_immutable_string_ref(), other.as_immutable_string_ref()), (Ok(x), Ok(y)) if *x == *y)
        }
    }
}

/// What can stand before the dot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Object {
    Own,
    Enemy,
    A,
    B,
    Battle,
    Event,
    Row,
}

impl Object {
    const ALL: [Object; 7] = [
        Object::Own,
        Object::Enemy,
        Object::A,
        Object::B,
        Object::Battle,
        Object::Event,
        Object::Row,
    ];

    pub(crate) fn name(self) -> &'static str {
        ["own", "enemy", "a", "b", "battle", "event", "row"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Object> {
        Object::ALL.into_iter().find(|object| object.name() == name)
    }
}

/// One `object.name` in an expression.
#[derive(Debug)]
pub(crate) struct Reference {
    pub object: Object,
    pub name: String,
    pub position: Position,
    /// The word that it is compared with or searched for, which a pack's check can hold against its options.
    pub compared_with: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Compiled {
    ast: AST,
    /// Sorted by object.
    pub references: Vec<Reference>,
    pub nodes: usize,
    /// Whether some references may go unread.
    pub branches: bool,
}

impl Compiled {
    pub(crate) fn new(source: &str) -> Result<Compiled, String> {
        if source.len() > MAX_SOURCE {
            return Err(format!(
                "an expression can be at most {MAX_SOURCE} bytes long"
            ));
        }
        let ast = ENGINE
            .compile_expression(source)
            .map_err(|error| error.err_type().to_string())?;
        if ast.statements().is_empty() {
            return Err("the expression is empty".into());
        }
        let mut compiled = Compiled {
            ast: AST::empty(),
            references: Vec::new(),
            nodes: 0,
            branches: false,
        };
        let mut outcome = Ok(());
        ast.walk(&mut |path: &[ASTNode]| {
            outcome = compiled.visit(path);
            outcome.is_ok()
        });
        compiled
            .references
            .sort_by_key(|reference| reference.object);
        compiled.ast = ast;
        outcome.map(|()| compiled)
    }

    pub(crate) fn run(&self, scope: &mut Scope) -> Result<Dynamic, Box<EvalAltResult>> {
        ENGINE.eval_ast_with_scope(scope, &self.ast)
    }

    /// Whether its value depends on which side it runs for.
    pub(crate) fn is_sided(&self) -> bool {
        self.references
            .iter()
            .any(|reference| matches!(reference.object, Object::Own | Object::Enemy))
    }

    fn visit(&mut self, path: &[ASTNode]) -> Result<(), String> {
        self.nodes += 1;
        match path {
            [
                ..,
                ASTNode::Stmt(Stmt::If(..))
                | ASTNode::Expr(Expr::And(..) | Expr::Or(..) | Expr::Coalesce(..)),
            ] => {
                self.branches = true;
            }
            [
                ..,
                ASTNode::Stmt(Stmt::FnCall(call, _))
                | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)),
            ] if call.op_token.is_none() && !FUNCTIONS.contains(&call.name.as_str()) => {
                return Err(format!(
                    "unknown function \"{}\": use {}",
                    call.name,
                    FUNCTIONS.join(", ")
                ));
            }
            [
                ..,
                ASTNode::Stmt(Stmt::Expr(..) | Stmt::FnCall(..) | Stmt::Block(..) | Stmt::Noop(..)),
            ] => {}
            [
                ..,
                ASTNode::Stmt(_) | ASTNode::Expr(Expr::Map(..) | Expr::ThisPtr(..)),
            ] => {
                return Err("only a plain expression is allowed here".into());
            }
            [
                above @ ..,
                ASTNode::Expr(variable @ Expr::Variable(found, ..)),
            ] if found.1 != "none" => {
                self.references.push(reference(&found.1, variable, above)?);
            }
            [.., ASTNode::Expr(Expr::Property(found, position))]
                if !self
                    .references
                    .iter()
                    .any(|reference| reference.position == *position) =>
            {
                return Err(format!(
                    "\".{}\" cannot follow a value; a function needs brackets, as in len()",
                    found.2
                ));
            }
            _ => {}
        }
        Ok(())
    }
}

fn reference(name: &str, variable: &Expr, above: &[ASTNode]) -> Result<Reference, String> {
    let object = Object::named(name).ok_or_else(|| {
        format!(
            "unknown name \"{name}\": a value is read from {}",
            Object::ALL.map(Object::name).join(", ")
        )
    })?;
    let no_property = || format!("\"{name}\" needs a dot and a name after it");
    let [above @ .., ASTNode::Expr(Expr::Dot(dot, ..))] = above else {
        return Err(no_property());
    };
    let (property, is_whole) = match &dot.rhs {
        Expr::Dot(chain, ..) | Expr::Index(chain, ..) => (&chain.lhs, false),
        property => (property, true),
    };
    match property {
        Expr::Property(found, position) if std::ptr::eq(variable, &dot.lhs) => {
            let compared_with = if is_whole {
                above.last().and_then(compared_word)
            } else {
                None
            };
            Ok(Reference {
                object,
                name: found.2.to_string(),
                position: *position,
                compared_with,
            })
        }
        _ => Err(no_property()),
    }
}

fn compared_word(node: &ASTNode) -> Option<String> {
    let (ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _))) = node else {
        return None;
    };
    call.args.iter().find_map(|argument| match argument {
        Expr::StringConstant(word, _) if ["==", "!=", "contains"].contains(&call.name.as_str()) => {
            Some(word.to_string())
        }
        _ => None,
    })
}
