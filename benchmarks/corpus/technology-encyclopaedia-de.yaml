language: de
about: Dense encyclopaedia prose on invented inventions, ships, railways and companies; short chat-model answers, from near copies to free paraphrases, some cited as [1]
chunks:
  bremse: |
    Die Rehwald-Bremse ist eine 1884 von Gustav Rehwald patentierte Federspeicherbremse für Eisenbahnwagen, die selbsttätig anlegt, sobald ein durch den Zug geführtes Seil seine Spannung verliert. Den Anstoß zu ihrer Entwicklung soll das Unglück von Kaltenstieg gegeben haben. Da sich das Seil bei größerer Länge zu stark dehnte, eignete sie sich nur für Züge mit höchstens zwölf Wagen und blieb deshalb weitgehend auf Nebenbahnen beschränkt. Die letzten so ausgerüsteten Fahrzeuge wurden 1956 ausgemustert.
  kupplung: |
    Die Tornow-Kupplung, die der Werkmeister Albin Tornow 1902 zum Patent anmeldete, verbindet Wagen beim Zusammenstoßen selbsttätig, muss jedoch von Hand gelöst werden. Sie wurde ab 1906 auf der Hochtalbahn eingeführt, wo die Zahl der Rangierunfälle binnen fünf Jahren um zwei Drittel sank, wozu allerdings auch eine bessere Beleuchtung der Bahnhöfe beigetragen haben dürfte. Die Staatsbahn lehnte sie wegen der Umrüstkosten ab. Tornow, der seine Rechte für 4.000 Mark an die Rehwald-Werke verkauft hatte, starb 1921.
  lampe: |
    Die Sievert-Leuchte ist ein 1911 von der Physikerin Alma Sievert entwickeltes Leuchtfeuer für Seetonnen, dessen Gaszufuhr bei Tageslicht durch einen sich erwärmenden Metallstab gesperrt wird. Dadurch reichte eine Füllung neun statt bisher vier Monate. Nach einer zweijährigen Erprobung vor Norderhaven wurde sie ab 1914 von Brandis & Oehl in Serie gebaut. Bei Vereisung versagte der Mechanismus gelegentlich, sodass die Flamme auch tagsüber brannte. Seit den 1960er Jahren wurde sie durch elektrische Feuer verdrängt.
  rechner: |
    Die Numerix war eine von Paul Oehl konstruierte Rechenmaschine, die 1927 auf den Markt kam und alle vier Grundrechenarten beherrschte, wobei die Division nur halbautomatisch ablief. Mit 3,8 Kilogramm galt sie als leichteste Maschine ihrer Klasse. Von dem handgekurbelten Modell A entstanden rund 26.000 Stück, von dem 1935 vorgestellten elektrischen Modell B, das mehr als das Doppelte kostete, lediglich 1.900. Abnehmer waren vor allem Vermessungsämter. Die Fertigung beider Ausführungen endete im Jahr 1952.
  gustav: |
    Gustav Rehwald (* 1846 in Kaltenstieg; † 1917 in Eisenau) war ein Ingenieur und Unternehmer, der nach einer Schlosserlehre acht Jahre als Lokomotivführer arbeitete und sich seine theoretischen Kenntnisse im Selbststudium aneignete. Er hielt 23 Patente, von denen sich nur das auf seine Bremse auszahlte. Für seine Arbeiter richtete er 1895 eine Krankenkasse ein, duldete aber keine Gewerkschaft. 1909 übergab er die Leitung seines Unternehmens seinem Neffen Ludwig, da sein einziger Sohn Musiker geworden war.
  ludwig: |
    Ludwig Rehwald (1874–1948) studierte Elektrotechnik in Norderhaven und trat 1901 in die Fabrik seines Onkels ein, die er von 1909 bis 1938 leitete. Gegen den Widerstand des Aufsichtsrats nahm er 1912 den Bau elektrischer Lokomotiven auf. Er ließ die Werkssiedlung Lindenhof mit 340 Wohnungen errichten und schloss 1920 den ersten Tarifvertrag des Unternehmens. Seinen Rücktritt begründete er mit einem Herzleiden; sein Biograf hält dagegen einen Konflikt mit den Banken für ausschlaggebend.
  werke: |
    Die Rehwald-Werke wurden 1886 in Eisenau gegründet und stellten zunächst ausschließlich Bremsen, ab 1897 auch Güterwagen her. Ihren höchsten Beschäftigtenstand erreichten sie 1957 mit 6.200 Mitarbeitern. Nachdem ein Großauftrag über 80 Lokomotiven storniert worden war, geriet das Unternehmen 1971 in Zahlungsschwierigkeiten und wurde im Jahr darauf von der Nordstahl AG übernommen, die den Lokomotivbau sofort, den Waggonbau 1988 einstellte. In der ehemaligen Montagehalle, dem einzigen erhaltenen Gebäude, befindet sich seit 1994 ein Technikmuseum.
  brandis: |
    Brandis & Oehl ist ein Hersteller von Messgeräten in Norderhaven, den der Kaufmann Hinrich Brandis und der Uhrmacher Paul Oehl 1904 als Werkstatt für Schiffschronometer gründeten. Nach dem Ausscheiden von Brandis (1922) kamen Büromaschinen hinzu, die zeitweise die Hälfte des Umsatzes ausmachten. Seit 1968 gehört das Unternehmen mehrheitlich einer Stiftung, während die Familie Oehl noch 15 Prozent hält. Es beschäftigt etwa 870 Mitarbeiter und zählt nach eigenen Angaben zu den drei größten Anbietern von Echoloten.
  werft: |
    Die Kröning-Werft in Norderhaven (1859–1983) baute anfangs hölzerne Segler und ging 1881 zum Eisenschiffbau über. Insgesamt lieferte sie 612 Schiffe ab, darunter die „Aurelia“ und den Eisbrecher „Isegrim“, nicht aber, wie oft zu lesen ist, die „Cordelia“. In den 1970er Jahren setzte sie auf Großtanker, für die sie ein überwiegend mit Krediten finanziertes Baudock anlegte. Als die Nachfrage einbrach und das Land eine Bürgschaft verweigerte, musste sie Konkurs anmelden; 2.400 Beschäftigte verloren ihre Arbeit.
  reederei: |
    Die Westmeer-Linie war eine 1872 von Norderhavener Kaufleuten gegründete Reederei, die ihr Geld vor allem mit der Beförderung von Auswanderern verdiente und daneben ab 1890 einen staatlich bezuschussten Postdienst unterhielt. 1913 besaß sie 34 Dampfer. Als das Auswanderergeschäft in den 1920er Jahren zurückging, verlegte sie sich auf Kühltransporte. Den Passagierverkehr gab sie 1961 auf, bevor sie 1974 mit der kleineren Reederei Tamm zur Westmeer-Tamm AG verschmolz. Ihr Archiv ist nur teilweise erhalten.
  aurelia: |
    Die „Aurelia“ war ein 168 Meter langer Passagierdampfer der Westmeer-Linie, der 1907 in Dienst gestellt wurde und 1.450 Fahrgäste aufnehmen konnte. Ihre beiden Kolbenmaschinen ermöglichten 18 Knoten. Am 3. November 1926 lief sie im Nebel auf das Skarvriff, vermutlich weil der Wachoffizier zwei Leuchtfeuer verwechselt hatte. Alle Passagiere wurden gerettet, doch kamen vier Heizer ums Leben. Das Wrack, das zwei Tage später auseinanderbrach, liegt in 35 Metern Tiefe und darf nur mit Genehmigung betaucht werden.
  cordelia: |
    Die „Cordelia“, das 1909 von der Werft Stavenow abgelieferte Schwesterschiff der „Aurelia“, erhielt im Unterschied zu dieser Dampfturbinen, mit denen sie 21 Knoten erreichte, aber erheblich mehr Kohle verbrauchte. Sie bot 1.380 Fahrgästen Platz. Von 1915 bis 1918 diente sie als Lazarettschiff, nach einem Umbau auf Ölfeuerung (1924) für Kreuzfahrten. Nachdem ein Brand, dessen Ursache nie geklärt wurde, sie 1934 am Kai schwer beschädigt hatte, wurde sie abgewrackt. Ihre Glocke hängt im Norderhavener Rathaus.
  isegrim: |
    Der Dampfeisbrecher „Isegrim“ (Baujahr 1931) hielt bis 1979 die Zufahrt nach Norderhaven offen und konnte bei gleichmäßiger Fahrt bis zu 70 Zentimeter dickes Eis brechen. Im Winter 1947 befreite er 43 festliegende Schiffe. Der bereits beschlossenen Verschrottung entging er, weil ein Verein ehemaliger Besatzungsmitglieder ihn zum Schrottwert kaufte. Seit 1986 ist er wieder fahrtüchtig und unternimmt im Sommer Gästefahrten. Er gilt als das größte noch mit Kohle befeuerte Schiff des Landes.
  hochtal: |
    Die Hochtalbahn ist eine 47 Kilometer lange Meterspurstrecke von Eisenau nach Kaltenstieg, die 1878 eröffnet wurde und ursprünglich hauptsächlich dem Abtransport von Erz diente. Trotz Steigungen von bis zu 45 Promille kommt sie ohne Zahnstange aus. Wegen Kohlemangels wurde sie 1921 elektrifiziert. Der Güterverkehr endete 1966 mit der Schließung der letzten Grube; die für 1975 geplante Stilllegung unterblieb, da die parallele Straße im Winter häufig unpassierbar ist. Heute nutzen sie überwiegend Ausflügler.
  kueste: |
    Die normalspurige Küstenbahn verbindet auf 112 Kilometern Norderhaven mit Stavenow. Sie wurde 1869 von einer privaten Gesellschaft eröffnet und 1885, nachdem diese sich mit dem Bau der Sundbrücke übernommen hatte, verstaatlicht. Zweigleisig ist nur der Abschnitt bis Ellerbüll. Nach der Sturmflut von 1936 verlegte man die Trasse auf neun Kilometern landeinwärts. Der elektrische Betrieb begann 1966, womit sich die Fahrzeit von 130 auf 85 Minuten verkürzte. Ein durchgehender zweigleisiger Ausbau wird seit Längerem erwogen.
  tunnel: |
    Der Grauwandtunnel, mit 2.310 Metern der längste der elf Tunnel der Hochtalbahn, wurde zwischen 1873 und 1877 unter Leitung von Ferdinand Aschl von beiden Seiten vorgetrieben. Ein Wassereinbruch im Nordstollen unterbrach die Arbeiten 1875 für acht Monate. Nach amtlichen Angaben starben beim Bau 31 Arbeiter, wobei spätere Todesfälle durch Staublunge nicht mitgezählt sind; Historiker gehen von mindestens 90 Opfern aus. Bei der Sanierung von 2008 erhielt er eine Betonschale, die Portale blieben unverändert.
  bruecke: |
    Die Sundbrücke bei Ellerbüll ist eine 940 Meter lange Fachwerkbrücke der Küstenbahn, die 1883 nach Plänen von Theodor Wiebke fertiggestellt wurde und eine Eisenbahnfähre ersetzte. Weil die Pfeiler im Schlick tiefer gegründet werden mussten als angenommen, kostete sie fast das Doppelte des Voranschlags. Ihr drehbares Mittelteil wurde 1954 von einem Frachter gerammt und daraufhin durch ein Hubteil ersetzt. Sie steht seit 1990 unter Denkmalschutz und darf von Güterzügen nur mit 30 km/h befahren werden.
  unglueck: |
    Beim Eisenbahnunglück von Kaltenstieg rissen am 14. Juli 1881 sieben beladene Erzwagen von einem Zug ab, rollten talwärts und prallten auf einen haltenden Personenzug, wobei 19 Menschen starben und 52 verletzt wurden. Die Untersuchung führte den Bruch des Zughakens auf einen Materialfehler zurück. Der Bremser, dem die Presse Trunkenheit vorgeworfen hatte, wurde 1882 freigesprochen. Als Folge schrieb die Aufsichtsbehörde Fanggleise vor, allerdings nur für Strecken mit mehr als 25 Promille Gefälle.
cases:
  - kind: answer
    question: Rehwald-Bremse Funktionsweise
    rewordings: ["Wie funktioniert die Rehwald-Bremse?", "Prinzip und Grenzen der Rehwald-Bremse"]
    chunks: [bremse, kupplung, gustav]
    answered_by: [bremse]
    answer: |
      Die ⟪1884¦1902¦number⟫ patentierte Federspeicherbremse greift von selbst, sobald ein durch den Zug laufendes Seil ⟪erschlafft¦gespannt wird¦negation⟫. Weil sich das Seil bei langen Zügen zu stark dehnte⟪¦ und bei Frost leicht riss¦added⟫, taugte sie nur für bis zu zwölf Wagen.
  - kind: answer
    question: Nutzen der Tornow-Kupplung
    rewordings: ["Was brachte die Tornow-Kupplung?", "Tornow-Kupplung Rangierunfälle"]
    chunks: [hochtal, kupplung, werke, bremse]
    answered_by: [kupplung]
    answer: |
      Mit ihr lassen sich Wagen automatisch ⟪verbinden, wenn auch nur von Hand trennen¦verbinden und ebenso automatisch wieder trennen¦condition⟫. Auf der Hochtalbahn gingen die Rangierunfälle in fünf Jahren um zwei Drittel zurück, was ⟪wohl auch an besser beleuchteten Bahnhöfen lag¦allein an der neu eingeführten Kupplung lag¦modality⟫. Der Staatsbahn war die Umrüstung zu teuer.
  - kind: answer
    question: Was ist die Sievert-Leuchte?
    rewordings: ["Sievert-Leuchte Erklärung", "Leuchtfeuer von Alma Sievert"]
    chunks: [lampe, brandis, rechner]
    answered_by: [lampe]
    answer: |
      Die Sievert-Leuchte ist ein 1911 von der Physikerin Alma Sievert entwickeltes Leuchtfeuer für Seetonnen. Bei Tageslicht sperrt ein sich erwärmender Metallstab die ⟪Gaszufuhr¦Zufuhr des Acetylens¦added⟫, sodass eine Füllung neun statt vier Monate hielt. Bei Vereisung kam es vor, dass die Flamme ⟪auch am Tag weiterbrannte¦in der Nacht erlosch¦negation⟫.
  - kind: answer
    question: Numerix Modell A und B Unterschied
    rewordings: ["Varianten der Numerix", "Numerix Ausführungen Stückzahlen"]
    chunks: [brandis, rechner, lampe]
    answered_by: [rechner]
    answer: |
      Modell A wurde mit einer Handkurbel bedient und rund 26.000-mal gebaut [2]. Das elektrische Modell B kam ⟪1935¦1927¦number⟫ hinzu und ⟪war mehr als doppelt so teuer¦rechnete mehr als doppelt so schnell¦invented⟫ [2]. Von ihm entstanden nur 1.900 Stück⟪, bis 1952 die Fertigung beider Modelle auslief¦, weil es den Vermessungsämtern zu schwer war¦invented⟫.
  - kind: answer
    question: Gustav Rehwald Ausbildung
    rewordings: ["Hat Gustav Rehwald studiert?", "Beruflicher Weg Gustav Rehwald"]
    chunks: [ludwig, gustav, werke]
    answered_by: [gustav]
    answer: |
      Gustav Rehwald lernte Schlosser und fuhr danach acht Jahre lang Lokomotiven⟪¦ bei der Staatsbahn¦added⟫. Die Theorie ⟪brachte er sich selbst bei¦lernte er im Studium in Norderhaven¦swap⟫. Von seinen 23 Patenten lohnte sich finanziell nur das auf die Bremse.
  - kind: answer
    question: Warum trat Ludwig Rehwald zurück?
    rewordings: ["Rücktritt Ludwig Rehwald 1938", "Ende der Ära Ludwig Rehwald Grund"]
    chunks: [ludwig, werke, gustav]
    answered_by: [ludwig]
    answer: |
      Laut den Passagen nannte er selbst ein Herzleiden als Grund, als er ⟪1938¦1948¦number⟫ die Leitung abgab. ⟪Nach Ansicht seines Biografen gab jedoch¦Tatsächlich gab jedoch¦modality⟫ ein Konflikt mit ⟪den Banken¦dem Aufsichtsrat¦entity⟫ den Ausschlag.
  - kind: answer
    question: Niedergang Rehwald-Werke
    rewordings: ["Was wurde aus den Rehwald-Werken?", "Übernahme Rehwald durch Nordstahl"]
    chunks: [werft, werke, ludwig, brandis]
    answered_by: [werke]
    answer: |
      Nach ⟪der Stornierung eines Auftrags über 80 Lokomotiven¦der Verweigerung einer Bürgschaft durch das Land¦swap⟫ geriet das Unternehmen 1971 in Zahlungsschwierigkeiten. 1972 ging es an die Nordstahl AG, die ⟪den Lokomotivbau umgehend und den Waggonbau¦den Waggonbau umgehend und den Lokomotivbau¦swap⟫ 1988 beendete. Übrig ist nur die Montagehalle, die seit 1994 ein Technikmuseum beherbergt.
  - kind: answer
    question: Wem gehört Brandis & Oehl?
    rewordings: ["Eigentümer Brandis & Oehl", "Brandis & Oehl Besitzverhältnisse"]
    chunks: [brandis, rechner, reederei]
    answered_by: [brandis]
    answer: |
      Die Mehrheit liegt seit 1968 bei einer ⟪Stiftung¦gemeinnützigen Stiftung¦added⟫, 15 Prozent hält die Familie ⟪Oehl¦Brandis¦entity⟫. Die Firma hat etwa 870 Beschäftigte und ⟪sieht sich¦liegt laut unabhängigen Studien¦modality⟫ unter den drei größten Echolot-Anbietern.
  - kind: answer
    question: Konkurs Kröning-Werft Ursache
    rewordings: ["Warum ging die Kröning-Werft pleite?", "Ende der Kröning-Werft"]
    chunks: [werft, werke, reederei, isegrim]
    answered_by: [werft]
    answer: |
      Die Werft hatte in den 1970er Jahren auf Großtanker gesetzt und dafür größtenteils auf Kredit ein Baudock errichtet. Dann brach die Nachfrage ⟪nach diesen Schiffen¦infolge der Ölkrise¦added⟫ ein, und das Land wollte nicht bürgen. Der Konkurs kostete ⟪2.400¦6.200¦number⟫ Menschen den Arbeitsplatz.
  - kind: answer
    question: Geschäftsfelder Westmeer-Linie
    rewordings: ["Womit verdiente die Westmeer-Linie Geld?", "Was transportierte die Westmeer-Linie?"]
    chunks: [aurelia, reederei, cordelia]
    answered_by: [reederei]
    answer: |
      Die Reederei lebte vor allem von der Beförderung von Auswanderern⟪¦ nach Nordamerika¦added⟫ und unterhielt ab 1890 einen staatlich bezuschussten Postdienst. ⟪Als dieses Hauptgeschäft in den 1920er Jahren schrumpfte¦Weil sie 1926 ihren Dampfer „Aurelia“ verloren hatte¦invented⟫, stieg sie auf Kühltransporte um. Passagiere beförderte sie bis ⟪1961¦1974¦number⟫.
  - kind: answer
    question: Untergang der Aurelia
    rewordings: ["Was geschah mit der Aurelia 1926?", "Aurelia Skarvriff Unglück"]
    chunks: [aurelia, cordelia, lampe, reederei]
    answered_by: [aurelia]
    answer: |
      Die „Aurelia“ lief am 3. November 1926 im Nebel auf das Skarvriff, ⟪wohl weil¦weil¦modality⟫ der Wachoffizier zwei Leuchtfeuer verwechselt hatte. ⟪Sämtliche Fahrgäste überlebten, vier Heizer jedoch starben.¦Alle 1.450 Fahrgäste an Bord überlebten, vier Heizer starben.¦number⟫ Zwei Tage danach zerbrach das Wrack⟪, das heute in 35 Metern Tiefe liegt¦ in einem schweren Sturm aus Nordwest¦added⟫.
  - kind: answer
    question: Aurelia Cordelia Vergleich
    rewordings: ["Worin unterschieden sich Aurelia und Cordelia?", "Schwesterschiffe Aurelia und Cordelia Technik"]
    chunks: [cordelia, werft, aurelia]
    answered_by: [cordelia, aurelia, werft]
    answer: |
      Die „Aurelia“ fuhr mit Kolbenmaschinen 18 Knoten, die „Cordelia“ mit Turbinen 21 Knoten, brauchte dafür aber deutlich mehr Kohle [1][3]. Etwas mehr Passagiere fasste die ⟪„Aurelia“¦„Cordelia“¦swap⟫, nämlich 1.450 gegenüber 1.380. Gebaut wurden sie ⟪auf verschiedenen Werften, bei Kröning und bei Stavenow¦beide auf derselben Werft, bei Kröning in Norderhaven¦entity⟫ [1][2].
  - kind: answer
    question: Verbleib der Cordelia
    rewordings: ["Was wurde aus der Cordelia?", "Cordelia Dampfer Ende"]
    chunks: [aurelia, cordelia, isegrim]
    answered_by: [cordelia]
    answer: |
      Die „Cordelia“ wurde abgewrackt, nachdem ⟪1934¦1924¦number⟫ am Kai ein Feuer ⟪ungeklärter Ursache¦in der Ölfeuerung¦invented⟫ schwere Schäden angerichtet hatte. Erhalten ist ihre Glocke, die im Rathaus von Norderhaven hängt.
  - kind: answer
    question: Eisbrecher Isegrim heute
    rewordings: ["Gibt es die Isegrim noch?", "Wie wurde der Eisbrecher Isegrim gerettet?"]
    chunks: [werft, isegrim, cordelia]
    answered_by: [isegrim]
    answer: |
      Der Eisbrecher ist seit ⟪1986¦1979¦number⟫ wieder fahrtüchtig und nimmt im Sommer Gäste mit. Vor dem Abwracken bewahrte ihn ein Verein früherer ⟪Crewmitglieder¦Werftarbeiter¦entity⟫, der ihn zum Schrottwert erwarb. Er gilt als größtes noch kohlebefeuertes Schiff ⟪des Landes¦der Welt¦condition⟫.
  - kind: answer
    question: Elektrifizierung Hochtalbahn
    rewordings: ["Seit wann fährt die Hochtalbahn elektrisch?", "Wann und warum wurde die Hochtalbahn elektrifiziert?"]
    chunks: [kueste, hochtal, ludwig]
    answered_by: [hochtal]
    answer: |
      Die Hochtalbahn wurde ⟪1921¦1966¦number⟫ elektrifiziert, weil ⟪die Kohle knapp war¦die Steigungen zu groß waren¦invented⟫. ⟪Eröffnet worden war die Meterspurstrecke bereits 1878.¦Die Lokomotiven dafür lieferte ab 1912 Ludwig Rehwald.¦invented⟫
  - kind: answer
    question: Warum wurde die Hochtalbahn nicht stillgelegt?
    rewordings: ["Hochtalbahn Stilllegung 1975", "Grund für Erhalt der Hochtalbahn"]
    chunks: [hochtal, tunnel, kueste, unglueck]
    answered_by: [hochtal]
    answer: |
      Man verzichtete auf die für 1975 vorgesehene Stilllegung, weil die Straße neben der Strecke im Winter ⟪oft nicht befahrbar¦wegen Lawinen oft gesperrt¦added⟫ ist. Güter werden schon seit 1966 nicht mehr transportiert, als die letzte Grube schloss. Heute sitzen ⟪vor allem¦nur noch¦condition⟫ Ausflügler in den Zügen.
  - kind: answer
    question: Verstaatlichung Küstenbahn
    rewordings: ["Warum kam die Küstenbahn an den Staat?", "Ende der privaten Küstenbahn-Gesellschaft"]
    chunks: [kueste, bruecke, hochtal]
    answered_by: [kueste, bruecke]
    answer: |
      Die Küstenbahn ging ⟪1885¦1883¦number⟫ an den Staat, nachdem der Bau der Sundbrücke die private Gesellschaft überfordert hatte. Die Brücke war fast doppelt so teuer geworden wie geplant, weil ⟪die Pfeiler im Schlick tiefere Fundamente brauchten¦das drehbare Mittelteil ersetzt werden musste¦order⟫.
  - kind: answer
    question: Tote beim Bau des Grauwandtunnels
    rewordings: ["Wie viele Arbeiter starben am Grauwandtunnel?", "Grauwandtunnel Opferzahl"]
    chunks: [unglueck, tunnel, hochtal]
    answered_by: [tunnel]
    answer: |
      Offiziell kamen ⟪31¦19¦number⟫ Arbeiter ums Leben⟪, spätere Todesfälle durch Staublunge nicht eingerechnet¦, die meisten davon beim Wassereinbruch im Nordstollen¦added⟫. Historiker rechnen mit ⟪90 oder mehr¦höchstens 90¦condition⟫ Opfern.
  - kind: answer
    question: Sundbrücke Ellerbüll Daten
    rewordings: ["Steckbrief Sundbrücke", "Was ist über die Sundbrücke bekannt?"]
    chunks: [tunnel, bruecke, kueste]
    answered_by: [bruecke]
    answer: |
      Die Sundbrücke ist eine 940 Meter lange Fachwerkbrücke der Küstenbahn, die 1883 nach Plänen von ⟪Theodor Wiebke¦Ferdinand Aschl¦swap⟫ fertiggestellt wurde. Nach der Kollision mit einem Frachter 1954 erhielt sie ⟪ein Hubteil anstelle des Drehteils¦ein Drehteil anstelle des Hubteils¦order⟫. Sie steht seit 1990 unter Denkmalschutz, und für ⟪Güterzüge¦alle Züge¦condition⟫ gilt Tempo 30.
  - kind: answer
    question: Ursache Eisenbahnunglück Kaltenstieg
    rewordings: ["Wie kam es zum Unglück von Kaltenstieg?", "Kaltenstieg 1881 Schuldfrage"]
    chunks: [unglueck, bremse, hochtal, kupplung]
    answered_by: [unglueck]
    answer: |
      Der Untersuchung zufolge brach ein Zughaken wegen ⟪fehlerhaften Materials¦zu schwerer Beladung¦invented⟫. Sieben Erzwagen rollten daraufhin bergab in einen stehenden Personenzug, 19 Menschen starben. Der ⟪von der Presse der Trunkenheit bezichtigte¦zum Zeitpunkt des Unglücks betrunkene¦modality⟫ Bremser wurde 1882 freigesprochen.
  - kind: answer
    question: Folgen des Unglücks von Kaltenstieg
    rewordings: ["Was änderte sich nach Kaltenstieg 1881?", "Kaltenstieg Konsequenzen Sicherheit"]
    chunks: [bremse, gustav, unglueck, hochtal, kupplung]
    answered_by: [unglueck, bremse]
    answer: |
      Die Aufsichtsbehörde verlangte danach Fanggleise auf Strecken mit mehr als ⟪25¦45¦number⟫ Promille Gefälle [3]. Außerdem ⟪soll das Unglück Gustav Rehwald zu seiner Bremse angeregt haben¦hat das Unglück Gustav Rehwald zu seiner Bremse angeregt¦modality⟫ [1]. Diese wurde 1884 patentiert und ⟪kam hauptsächlich auf Nebenbahnen zum Einsatz¦war fortan auf Nebenbahnen vorgeschrieben¦invented⟫.
  - kind: answer
    question: Sozialleistungen Rehwald-Werke
    rewordings: ["Was taten die Rehwalds für ihre Arbeiter?", "Rehwald Krankenkasse Siedlung Tarifvertrag"]
    chunks: [werke, gustav, ludwig]
    answered_by: [gustav, ludwig]
    answer: |
      Gustav Rehwald schuf 1895 eine Krankenkasse⟪, ließ aber keine Gewerkschaft zu¦ und eine Pensionskasse für Witwen¦added⟫. Sein ⟪Neffe¦Sohn¦entity⟫ Ludwig baute die Siedlung Lindenhof mit 340 Wohnungen. Unter ihm kam 1920 ⟪auch¦gegen den Widerstand des Aufsichtsrats¦swap⟫ der erste Tarifvertrag der Firma zustande.
  - kind: answer
    question: Ist die Küstenbahn zweigleisig?
    rewordings: ["Ausbauzustand Küstenbahn", "Küstenbahn zweites Gleis"]
    chunks: [bruecke, hochtal, kueste]
    answered_by: [kueste]
    answer: |
      Nur teilweise: Von der ⟪112¦47¦number⟫ Kilometer langen Strecke zwischen Norderhaven und Stavenow hat lediglich der Abschnitt bis Ellerbüll zwei Gleise. Ein durchgehender Ausbau ist seit Längerem ⟪im Gespräch¦beschlossen¦modality⟫.
  - kind: memory
    question: Maschinenleistung Isegrim
    rewordings: ["Wie viel PS hat der Eisbrecher Isegrim?", "Isegrim Antriebsleistung"]
    chunks: [isegrim, werft, aurelia]
    answered_by: []
    answer: |
      ⟪¦Der Eisbrecher besitzt eine Dreifach-Expansionsmaschine mit 1.900 PS.¦invented⟫ Er konnte bei gleichmäßiger Fahrt bis zu 70 Zentimeter dickes Eis brechen.
  - kind: memory
    question: Wo studierte Alma Sievert?
    rewordings: ["Alma Sievert Studium", "Ausbildung der Physikerin Sievert"]
    chunks: [lampe, ludwig, brandis]
    answered_by: []
    answer: |
      ⟪¦Alma Sievert studierte in Norderhaven, wo sie als eine der ersten Frauen promoviert wurde.¦invented⟫ 1911 entwickelte sie die nach ihr benannte Leuchte für Seetonnen.
  - kind: memory
    question: Takt der Hochtalbahn
    rewordings: ["Wie oft fährt die Hochtalbahn?", "Hochtalbahn Fahrplan"]
    chunks: [hochtal, kueste, tunnel]
    answered_by: []
    answer: |
      ⟪¦Zwischen Eisenau und Kaltenstieg fahren die Züge im Stundentakt [1].¦invented⟫ ⟪¦An Sommerwochenenden kommen historische Sonderzüge hinzu.¦invented⟫
  - kind: gap
    question: Kapitän der Aurelia 1926
    rewordings: ["Wer führte die Aurelia bei der Strandung?", "Name Kapitän Aurelia"]
    chunks: [aurelia, reederei, cordelia]
    answered_by: []
    answer: |
      ⟦Der Name des Kapitäns wird in den Passagen nicht erwähnt.⟧ Das Schiff lief am 3. November 1926 auf das Skarvriff, vermutlich nach einem Irrtum des Wachoffiziers.
  - kind: gap
    question: Länge Grauwandtunnel
    rewordings: ["Wie lang ist der Grauwandtunnel?", "Grauwandtunnel Meter"]
    chunks: [hochtal, bruecke, unglueck]
    answered_by: [tunnel]
    answer: |
      ⟦Zum Grauwandtunnel enthalten die bereitgestellten Texte keine Informationen, daher kann ich seine Länge nicht nennen.⟧
