package app.graft.ui.apps

import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import app.graft.core.Overview
import app.graft.core.SourceFile
import app.graft.ui.parts.Caption
import app.graft.ui.parts.CodeRow
import app.graft.ui.parts.PagePadding
import app.graft.ui.parts.Placeholder
import app.graft.ui.parts.ScreenFrame
import app.graft.ui.parts.WhenRead
import app.graft.ui.parts.counted
import app.graft.ui.parts.fileListing
import app.graft.ui.parts.toggling
import app.graft.ui.state.Reading
import app.graft.ui.state.Workspace
import app.graft.ui.state.rememberReading

@Composable
internal fun SourceRoute(
    workspace: Workspace,
    overview: Overview,
    app: String,
) {
    val generation = overview.status.generation
    val files = workspace.rememberReading(generation) { sources(generation, app) }
    SourceScreen(overview.apps.find { it.name == app }?.title, files, workspace.navigator::back)
}

/** An app's files, as they run now. */
@Composable
internal fun SourceScreen(
    appTitle: String?,
    files: Reading<List<SourceFile>>,
    onBack: () -> Unit,
) {
    var folded by rememberSaveable { mutableStateOf(emptyList<String>()) }
    ScreenFrame("Source", onBack, subtitle = appTitle) {
        WhenRead(files, "the source") { sources ->
            val linesByPath = remember(sources) { sources.associate { it.path to it.text.trimEnd().lines() } }
            if (sources.isEmpty()) {
                Placeholder("code", "No files", "This app is not part of the generation that runs now.")
            } else {
                LazyColumn(contentPadding = PagePadding) {
                    for ((path, lines) in linesByPath) {
                        val digits = lines.size.toString().length
                        fileListing(
                            path = path,
                            lineCount = lines.size,
                            isOpen = path !in folded,
                            onToggle = { folded = folded.toggling(path) },
                            summary = { Caption(counted(lines.size, "line")) },
                        ) { index -> CodeRow("${index + 1}".padStart(digits), lines[index]) }
                    }
                }
            }
        }
    }
}
