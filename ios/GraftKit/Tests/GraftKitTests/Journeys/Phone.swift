import Foundation
import GraftCore
import Testing

@testable import GraftKit

/// One process of the app on the real Core, driven as its scene and its views would.
@MainActor
final class Phone {
    let platform = MockPlatform()
    let host: GraftHost

    init(seed: SeedChoice = .nothing) {
        platform.seed = seed
        host = GraftHost(platform: platform)
    }

    /// A new process that has not yet been visible, with generation 1 on probation.
    static func restartedOnProbation() async throws -> Phone {
        let first = try await Phone().open()
        try await first.install(sample("pantry"))
        first.goHome()
        return try first.die()
    }

    var workspace: Workspace { get throws { try #require(host.workspace) } }
    var status: Status { get throws { try #require(host.workspace?.overview?.status) } }

    /// Comes to the front, but draws no frame.
    func enterForeground() async throws {
        host.handle(.willEnterForeground)
        host.handle(.didBecomeActive)
        try await until { host.awaitedFrame != nil }
    }

    func drawFrame() async throws {
        host.firstFrame(try await eventually { host.awaitedFrame })
        try await until { host.awaitedFrame == nil }
    }

    @discardableResult
    func open() async throws -> Phone {
        try await enterForeground()
        try await drawFrame()
        try await until { host.workspace?.isPreparing == false }
        return self
    }

    func goHome() {
        host.handle(.willResignActive)
        host.handle(.didEnterBackground)
    }

    /// The next process, had this one died just now: it gets a copy of the data folder.
    func die() throws -> Phone {
        let next = Phone(seed: platform.seed)
        try FileManager.default.createDirectory(at: next.platform.folder, withIntermediateDirectories: true)
        try FileManager.default.copyItem(at: platform.dataFolder, to: next.platform.dataFolder)
        return next
    }

    /// Through the form, as a person would.
    func connect(_ server: ModelServer) async throws {
        guard case .model(let form) = try workspace.editModel() else { return }
        form.choose(try #require(form.providers.first { $0.needsBaseUrl }))
        (form.name, form.baseUrl) = (" oak ", server.address)
        try workspace.saveModel(form)
        try await until { try workspace.overview?.model?.name == "oak" && workspace.navigator.top == nil }
    }

    /// Sends a message, and waits for the run's end.
    @discardableResult
    func say(_ text: String) async throws -> RunOutcome {
        let chat = try workspace.chat
        chat.draft = text
        chat.sendDraft()
        try await until { chat.state.items.contains { $0.content == .person(text: text) } }
        return try await eventually { chat.state.outcome }
    }

    func propose(_ sources: [String: String]) async throws -> UInt32 {
        try await workspace.graft.propose(sources: sources, rationale: "A sample").generation.number
    }

    func approve(_ subject: Subject) async throws {
        try workspace.approve(subject)
        try await until { try !workspace.approval.isUnderway }
    }

    func install(_ sources: [String: String]) async throws {
        let generation = try await propose(sources)
        try await approve(.activate(generation: generation))
        try await until { try status.generation == generation }
    }

    /// One of the apps that Android's journeys use too.
    static func sample(_ app: String) throws -> [String: String] {
        let apps = URL(filePath: #filePath).appending(path: "../../../../../../android/fixtures/apps").standardized
        let paths = ["\(app)/app.json", "\(app)/screens/Main.tsx"]
        return Dictionary(
            uniqueKeysWithValues: try paths.map {
                ($0, try String(contentsOf: apps.appending(path: $0), encoding: .utf8))
            })
    }
}

/// Waits for what the Core's threads bring about. The patience is for a busy machine; no test measures time.
@MainActor
func eventually<Value>(
    sourceLocation: SourceLocation = #_sourceLocation, _ find: () throws -> Value?
) async throws -> Value {
    let deadline = ContinuousClock.now + .seconds(60)
    while try find() == nil, ContinuousClock.now < deadline { try await Task.sleep(for: .milliseconds(5)) }
    return try #require(try find(), sourceLocation: sourceLocation)
}

@MainActor
func until(sourceLocation: SourceLocation = #_sourceLocation, _ holds: () throws -> Bool) async throws {
    _ = try await eventually(sourceLocation: sourceLocation) { try holds() ? true : nil }
}

extension RunningApp {
    /// Those of the page on show, in order.
    var nodes: [NodeState] {
        func below(_ state: NodeState) -> [NodeState] { [state] + state.children.flatMap { below($0) } }
        return tree[pages.last?.root].map { below($0) } ?? []
    }

    func node(_ caption: String, sourceLocation: SourceLocation = #_sourceLocation) async throws -> NodeState {
        try await eventually(sourceLocation: sourceLocation) { nodes.first { $0.caption == caption } }
    }

    func tap(_ caption: String) async throws {
        perform(.press(node: try await node(caption).id))
    }

    /// A letter at a time, with no pause.
    func type(_ text: String, into caption: String) async throws {
        let field = try await node(caption)
        for letter in text { type(field.typed.text + String(letter), into: field) }
    }
}

extension NodeState {
    var caption: String? {
        switch widget {
        case .text(let text, _, _, _, _): text
        case .button(let label, _, _, _, _), .textField(let label, _, _, _, _, _, _, _): label ?? node.a11yLabel
        case .numberField(let label, _, _, _, _): label
        case .listItem(let title, _, _, _, _, _, _): title
        default: nil
        }
    }
}
